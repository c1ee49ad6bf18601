// Animated GIF, as CompuServe's GIF89a specification describes it.

#include "drawing/bit_writer.hpp"
#include "drawing/formats.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace heatmate::drawing {

namespace {

std::string little_endian(std::int64_t number) {
    return {static_cast<char>(number), static_cast<char>(number >> 8)};
}

/// Compresses pixels of `depth` bits with LZW. Each code stands for an earlier code and one pixel.
std::string lzw_of(const std::vector<std::uint8_t>& pixels, int depth) {
    constexpr std::uint32_t most_codes = 4096;
    const std::uint32_t clear = 1U << depth;
    std::unordered_map<std::uint32_t, std::uint32_t> codes;
    const auto next_code = [&] { return clear + 2 + static_cast<std::uint32_t>(codes.size()); };
    BitWriter out;
    const auto write = [&](std::uint32_t code) {
        out.write(code, static_cast<int>(std::bit_width(next_code() - 1)));
    };
    write(clear);
    std::uint32_t known = pixels.front();
    for (const std::uint8_t pixel : std::span(pixels).subspan(1)) {
        if (const auto longer = codes.find(known << 8 | pixel); longer != codes.end()) {
            known = longer->second;
            continue;
        }
        write(known);
        codes.emplace(known << 8 | pixel, next_code());
        if (next_code() == most_codes) {
            write(clear);
            codes.clear();
        }
        known = pixel;
    }
    write(known);
    // The reader has added a code for that one too, which may have made the codes longer.
    out.write(clear + 1, static_cast<int>(std::bit_width(next_code())));
    return out.finish();
}

/// The smallest rectangle around the shapes that only one of two drawings has.
Bounds changed_part(const Shapes& before, const Shapes& after) {
    std::optional<Bounds> part;
    for (const auto& [one, other] : {std::tie(before, after), std::tie(after, before)})
        for (const Shape& shape : one)
            if (std::ranges::find(other, shape) == other.end())
                part = shape.bounds().joined_with(part.value_or(shape.bounds()));
    return part.value_or(Bounds{});
}

} // namespace

GifAnimation::GifAnimation(PixelSize size, float scale)
    : scale_(scale), shown_(rasterize({}, {}, 1, size)) {
    const std::string no_global_palette{0x70, 0, 0};
    const std::string loops_for_ever = "\x21\xFF\x0B"
                                       "NETSCAPE2.0" +
                                       std::string{3, 1, 0, 0, 0};
    bytes_ = "GIF89a" + little_endian(size.width) + little_endian(size.height) + no_global_palette +
             loops_for_ever;
}

void GifAnimation::add(Shapes frame, std::chrono::milliseconds duration) {
    constexpr std::size_t longest_block = 255;
    const auto [low, high] = changed_part(shapes_, frame);
    shapes_ = std::move(frame);
    const auto pixel_at = [&](float units, int end) {
        return std::clamp(static_cast<int>(units * scale_), 0, end - 1);
    };
    const int left = pixel_at(low.x, shown_.size.width);
    const int top = pixel_at(low.y, shown_.size.height);
    Image changed = rasterize(
        shapes_, Point{static_cast<float>(left), static_cast<float>(top)} * (1 / scale_), scale_,
        {pixel_at(high.x, shown_.size.width) + 1 - left,
         pixel_at(high.y, shown_.size.height) + 1 - top});
    for (int y = 0; y < changed.size.height; ++y)
        for (int x = 0; x < changed.size.width; ++x)
            if (std::exchange(shown_.at(left + x, top + y), changed.at(x, y)) == changed.at(x, y))
                changed.at(x, y).reset();
    IndexedImage image = indexed(changed);
    const int depth = std::max(static_cast<int>(std::bit_width(image.palette.size() - 1)), 2);
    image.palette.resize(std::size_t{1} << depth);

    // The frame stays under the next one, and its index 0 is transparent.
    bytes_ += "\x21\xF9\x04\x05" + little_endian(duration.count() / 10) + std::string(2, '\0');
    bytes_ += ',' + little_endian(left) + little_endian(top) + little_endian(image.size.width) +
              little_endian(image.size.height);
    bytes_ += static_cast<char>(0x80 | (depth - 1));
    for (const auto [red, green, blue] : image.palette)
        bytes_ += {static_cast<char>(red), static_cast<char>(green), static_cast<char>(blue)};
    bytes_ += static_cast<char>(depth);
    const std::string data = lzw_of(image.pixels, depth);
    for (std::size_t start = 0; start < data.size(); start += longest_block) {
        const std::string block = data.substr(start, longest_block);
        bytes_ += static_cast<char>(block.size()) + block;
    }
    bytes_ += '\0';
}

} // namespace heatmate::drawing
