// PNG with a palette (RFC 2083), compressed by deflate with its fixed codes (RFC 1951).

#include "drawing/bit_writer.hpp"
#include "drawing/formats.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace heatmate::drawing {

namespace {

std::string big_endian(std::size_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16),
            static_cast<char>(number >> 8), static_cast<char>(number)};
}

/// Huffman codes are written from their highest bit.
void write_huffman(BitWriter& out, std::uint32_t code, int bits) {
    std::uint32_t reversed = 0;
    for (int bit = 0; bit < bits; ++bit)
        reversed |= (code >> bit & 1) << (bits - 1 - bit);
    out.write(reversed, bits);
}

void write_symbol(BitWriter& out, std::uint32_t symbol) {
    if (symbol < 144)
        write_huffman(out, 0x30 + symbol, 8);
    else if (symbol < 256)
        write_huffman(out, 0x190 + symbol - 144, 9);
    else if (symbol < 280)
        write_huffman(out, symbol - 256, 7);
    else
        write_huffman(out, 0xC0 + symbol - 280, 8);
}

/// Writes that the next `length` bytes repeat those `distance` bytes earlier. Each of the two
/// numbers is a code for its leading bits, followed by its other bits.
void write_repeat(BitWriter& out, std::uint32_t length, std::uint32_t distance) {
    const std::uint32_t more = length - 3;
    const int length_bits = std::max(static_cast<int>(std::bit_width(more)) - 3, 0);
    write_symbol(out, 257 + 4 * length_bits + (more >> length_bits));
    out.write(more & ((1U << length_bits) - 1), length_bits);
    const std::uint32_t back = distance - 1;
    const int distance_bits = std::max(static_cast<int>(std::bit_width(back)) - 2, 0);
    write_huffman(out, 2 * distance_bits + (back >> distance_bits), 5);
    out.write(back & ((1U << distance_bits) - 1), distance_bits);
}

/// A zlib stream. In a drawing, a pixel mostly repeats the one to its left or the one above it, so
/// only those repeats are looked for.
std::string compressed(std::string_view rows, std::size_t row_length) {
    constexpr std::size_t longest_repeat = 257;
    BitWriter out;
    // The only block, with the fixed codes.
    out.write(0b011, 3);
    for (std::size_t at = 0; at < rows.size();) {
        const auto repeat_of = [&](std::size_t distance) {
            std::size_t length = 0;
            while (distance <= at && length < longest_repeat && at + length < rows.size() &&
                   rows[at + length] == rows[at + length - distance])
                ++length;
            return std::pair(length, distance);
        };
        const auto [length, distance] = std::max(repeat_of(1), repeat_of(row_length));
        if (length >= 3)
            write_repeat(out, static_cast<std::uint32_t>(length),
                         static_cast<std::uint32_t>(distance));
        else
            write_symbol(out, static_cast<std::uint8_t>(rows[at]));
        at += length >= 3 ? length : 1;
    }
    write_symbol(out, 256);
    // The Adler-32 checksum.
    std::uint64_t sum = 1;
    std::uint64_t sum_of_sums = 0;
    for (const char byte : rows)
        sum_of_sums += sum += static_cast<std::uint8_t>(byte);
    return "\x78\x01" + out.finish() + big_endian((sum_of_sums % 65521) << 16 | sum % 65521);
}

std::string png_chunk(const std::string& type, const std::string& data) {
    std::uint32_t checksum = 0xFFFFFFFF;
    for (const char byte : type + data) {
        checksum ^= static_cast<std::uint8_t>(byte);
        for (int bit = 0; bit < 8; ++bit)
            checksum = checksum >> 1 ^ (checksum & 1) * 0xEDB88320;
    }
    return big_endian(data.size()) + type + data + big_endian(~checksum);
}

} // namespace

std::string png_of(const IndexedImage& image) {
    const auto [width, height] = image.size;
    std::string palette;
    for (const auto [red, green, blue] : image.palette)
        palette += {static_cast<char>(red), static_cast<char>(green), static_cast<char>(blue)};
    // Each row begins with its filter, which is none.
    std::string rows;
    for (auto row = image.pixels.begin(); row != image.pixels.end(); row += width)
        rows.append(1, '\0').append(row, row + width);
    const std::string eight_bit_palette{8, 3, 0, 0, 0};
    return "\x89PNG\r\n\x1a\n" +
           png_chunk("IHDR", big_endian(width) + big_endian(height) + eight_bit_palette) +
           png_chunk("PLTE", palette) + png_chunk("tRNS", std::string(1, '\0')) +
           png_chunk("IDAT", compressed(rows, width + 1)) + png_chunk("IEND", "");
}

} // namespace heatmate::drawing
