#include "support/image_decoders.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <stdexcept>

namespace heatmate {

namespace {

using drawing::Image;
using drawing::Rgb;

void expect_format(bool holds, const char* rule) {
    if (!holds)
        throw std::runtime_error(rule);
}

Image blank_image(int width, int height) {
    return {{width, height},
            std::vector<std::optional<Rgb>>(static_cast<std::size_t>(width) * height)};
}

/// Reads bytes, and bits from the lowest.
struct ByteReader {
    std::string_view rest;
    int used_bits = 0;

    std::string_view take(std::size_t count) {
        expect_format(count <= rest.size(), "the data ends early");
        return std::exchange(rest, rest.substr(count)).substr(0, count);
    }
    int byte() { return static_cast<std::uint8_t>(take(1).front()); }
    Rgb color() {
        return {static_cast<std::uint8_t>(byte()), static_cast<std::uint8_t>(byte()),
                static_cast<std::uint8_t>(byte())};
    }
    int bits(int count) {
        int value = 0;
        for (int bit = 0; bit < count; ++bit) {
            value |= (static_cast<std::uint8_t>(rest.at(0)) >> used_bits & 1) << bit;
            if (++used_bits == 8)
                rest.remove_prefix(std::exchange(used_bits, 0) / 8);
        }
        return value;
    }
    int bits_from_highest(int count, int value = 0) {
        for (int bit = 0; bit < count; ++bit)
            value = value << 1 | bits(1);
        return value;
    }
    int big_endian() {
        std::uint32_t value = 0;
        for (int index = 0; index < 4; ++index)
            value = value << 8 | byte();
        return static_cast<int>(value);
    }
    std::vector<int> numbers() {
        const std::string_view text =
            take(std::min(rest.find_first_not_of("0123456789;"), rest.size()));
        std::vector<int> values;
        for (const std::string& part : split(text, ';'))
            values.push_back(std::stoi(part));
        return values;
    }
};

int deflate_symbol(ByteReader& in) {
    const int seven = in.bits_from_highest(7);
    if (seven < 0x18)
        return 256 + seven;
    const int eight = in.bits_from_highest(1, seven);
    return eight < 0xC0   ? eight - 0x30
           : eight < 0xC8 ? 280 + eight - 0xC0
                          : 144 + in.bits_from_highest(1, eight) - 0x190;
}

std::string inflated(std::string_view stream) {
    constexpr std::array lengths{3,  4,  5,  6,  7,  8,  9,  10, 11, 13,  15,  17,  19,  23,
                                 27, 31, 35, 43, 51, 59, 67, 83, 99, 115, 131, 163, 195, 227};
    constexpr std::array distances{1,  2,  3,   4,   5,   7,   9,   13,  17,   25,   33,   49,
                                   65, 97, 129, 193, 257, 385, 513, 769, 1025, 1537, 2049, 3073};
    ByteReader in{stream.substr(2)};
    expect_format(in.bits(3) == 0b011, "one block of fixed codes");
    std::string out;
    for (int symbol = deflate_symbol(in); symbol != 256; symbol = deflate_symbol(in)) {
        if (symbol < 256) {
            out += static_cast<char>(symbol);
            continue;
        }
        const int length = lengths.at(symbol - 257) + in.bits(std::max((symbol - 261) / 4, 0));
        const int code = in.bits_from_highest(5);
        const int distance = distances.at(code) + in.bits(std::max(code / 2 - 1, 0));
        for (int copied = 0; copied < length; ++copied)
            out += out.at(out.size() - distance);
    }
    std::uint32_t low = 1;
    std::uint32_t high = 0;
    for (const char byte : out) {
        low = (low + static_cast<std::uint8_t>(byte)) % 65521;
        high = (high + low) % 65521;
    }
    expect_format(ByteReader{stream.substr(stream.size() - 4)}.big_endian() ==
                      static_cast<int>(high << 16 | low),
                  "the Adler checksum");
    return out;
}

std::string lzw_decoded(std::string_view data, int depth) {
    ByteReader in{data};
    std::vector<std::string> table;
    std::string out;
    std::string previous;
    for (int width = depth + 1, code = in.bits(width); code != (1 << depth) + 1;
         code = in.bits(width)) {
        if (code == 1 << depth) {
            table.clear();
            for (int index = 0; index < code + 2; ++index)
                table.emplace_back(1, static_cast<char>(index));
            width = depth + 1;
            previous.clear();
            continue;
        }
        if (!previous.empty() && table.size() < 4096)
            table.push_back(previous + (code < std::ssize(table) ? table[code] : previous).front());
        out += previous = table.at(code);
        width += std::ssize(table) == 1 << width && width < 12 ? 1 : 0;
    }
    return out;
}

std::string gif_blocks(ByteReader& in) {
    std::string data;
    while (const int size = in.byte())
        data += in.take(size);
    return data;
}

} // namespace

std::string from_base64(std::string_view text) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    expect_format(text.size() % 4 == 0, "whole groups of four");
    std::string bytes;
    std::size_t bits = 0;
    int count = 0;
    for (const char digit : text.substr(0, text.find('='))) {
        bits = bits << 6 | digits.find(digit);
        if ((count += 6) >= 8)
            bytes += static_cast<char>(bits >> (count -= 8));
    }
    return bytes;
}

Image decode_sixel(std::string_view sequence) {
    ByteReader in{sequence.substr(sequence.find("q\"") + 2)};
    const std::vector<int> raster = in.numbers();
    Image image = blank_image(raster.at(2), raster.at(3));
    std::map<int, Rgb> registers;
    int color = 0;
    for (int x = 0, top = 0; in.rest != "\x1b\\";) {
        int sign = in.byte();
        if (sign == '#') {
            const std::vector<int> numbers = in.numbers();
            const auto channel = [&](int index) {
                return static_cast<std::uint8_t>((numbers.at(index) * 255 + 50) / 100);
            };
            color = numbers.at(0);
            if (numbers.size() > 1)
                registers[color] = {channel(2), channel(3), channel(4)};
        } else if (sign == '$' || sign == '-') {
            x = 0;
            top += sign == '-' ? 6 : 0;
        } else {
            const int end = x + (sign == '!' ? in.numbers().at(0) : 1);
            sign = sign == '!' ? in.byte() : sign;
            for (; x < end; ++x)
                for (int bit = 0; bit < 6; ++bit)
                    if (((sign - '?') >> bit & 1) != 0)
                        image.at(x, top + bit) = registers.at(color);
        }
    }
    return image;
}

Image decode_png(std::string_view file) {
    ByteReader in{file};
    expect_format(in.take(8) == "\x89PNG\r\n\x1a\n", "the PNG signature");
    std::map<std::string_view, std::string_view> chunks;
    while (!in.rest.empty()) {
        const int size = in.big_endian();
        const std::string_view type = in.take(4);
        chunks[type] = in.take(size);
        in.take(4);
    }
    ByteReader header{chunks.at("IHDR")};
    const int width = header.big_endian();
    Image image = blank_image(width, header.big_endian());
    const std::string rows = inflated(chunks.at("IDAT"));
    ByteReader pixels{rows};
    for (int y = 0; y < image.size.height; ++y) {
        expect_format(pixels.byte() == 0, "no filter");
        for (int x = 0; x < width; ++x)
            if (const std::size_t index = pixels.byte(); index >= chunks.at("tRNS").size())
                image.at(x, y) = ByteReader{chunks.at("PLTE").substr(3 * index)}.color();
    }
    return image;
}

std::vector<Image> decode_gif(std::string_view file) {
    ByteReader in{file};
    expect_format(in.take(6) == "GIF89a", "the GIF signature");
    const int screen_width = in.bits(16);
    Image shown = blank_image(screen_width, in.bits(16));
    in.take(3);
    std::vector<Image> frames;
    for (int block = in.byte(); block != ';'; block = in.byte()) {
        if (block == '!') {
            in.byte();
            gif_blocks(in);
            continue;
        }
        const auto [left, top, width, height] =
            std::array{in.bits(16), in.bits(16), in.bits(16), in.bits(16)};
        const std::string_view palette = in.take(std::size_t{6} << (in.byte() & 7));
        const int depth = in.byte();
        const std::string pixels = lzw_decoded(gif_blocks(in), depth);
        expect_format(std::ssize(pixels) == std::int64_t{width} * height,
                      "as many pixels as the frame has");
        for (int place = 0; place < width * height; ++place)
            if (const std::size_t index = static_cast<std::uint8_t>(pixels[place]))
                shown.at(left + place % width, top + place / width) =
                    ByteReader{palette.substr(3 * index)}.color();
        frames.push_back(shown);
    }
    return frames;
}

int difference_between(const Image& one, const Image& other) {
    if (one.size != other.size)
        return 255;
    int largest = 0;
    for (std::size_t index = 0; index < one.pixels.size(); ++index) {
        const auto& [first, second] = std::tie(one.pixels[index], other.pixels[index]);
        if (first != second)
            largest = !first || !second ? 255
                                        : std::max({largest, std::abs(first->red - second->red),
                                                    std::abs(first->green - second->green),
                                                    std::abs(first->blue - second->blue)});
    }
    return largest;
}

} // namespace heatmate
