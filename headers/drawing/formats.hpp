#pragma once

#include "drawing/image.hpp"

#include <chrono>

namespace heatmate::drawing {

/// A drawing of a size as an SVG picture, which can be a file or stand in a web page.
std::string svg_of(std::span<const Shape> shapes, Point size);

std::string png_of(const IndexedImage& image);

/// An image as the escape sequence of DEC's sixel graphics. Transparent pixels are left as they
/// are.
std::string sixel_of(const IndexedImage& image);

/// Builds an animated GIF that loops. Each frame is stored as its difference from the one before.
class GifAnimation {
public:
    /// The frames are drawings, painted with `scale` pixels to the unit.
    GifAnimation(PixelSize size, float scale);

    void add(Shapes frame, std::chrono::milliseconds duration);
    std::string file() const { return bytes_ + ';'; }

private:
    std::string bytes_;
    float scale_;
    Shapes shapes_;
    Image shown_;
};

} // namespace heatmate::drawing
