#pragma once

#include "drawing/shape.hpp"

#include <optional>
#include <span>

namespace heatmate::drawing {

struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
};

/// A grid of pixels, row by row from the top. An empty pixel is transparent.
struct Image {
    PixelSize size;
    std::vector<std::optional<Rgb>> pixels;

    std::optional<Rgb>& at(int x, int y) {
        return pixels[static_cast<std::size_t>(y) * size.width + x];
    }
    bool operator==(const Image&) const = default;
};

/// Paints the part of a drawing that begins at `origin`, with smooth edges and `scale` pixels to
/// the unit.
Image rasterize(std::span<const Shape> shapes, Point origin, float scale, PixelSize size);

/// An image whose pixels are indexes into a palette, as sixel, GIF and small PNG files have them.
/// Index 0 is transparent.
struct IndexedImage {
    PixelSize size;
    std::vector<Rgb> palette;
    std::vector<std::uint8_t> pixels;
};

/// Keeps an image's most frequent colours, and replaces any others by the nearest of those. The
/// palette has at most `most_colors` entries, the transparent one included, and never over 256.
IndexedImage indexed(const Image& image, std::size_t most_colors = 256);

} // namespace heatmate::drawing
