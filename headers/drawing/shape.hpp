#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::drawing {

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    bool operator==(const Rgb&) const = default;
};

/// A colour and how much of what lies under it is hidden. The default paints nothing.
struct Paint {
    Rgb color{};
    float opacity = 0;

    bool operator==(const Paint&) const = default;
};

constexpr Paint solid(Rgb color) {
    return {color, 1};
}

/// A point of a drawing. `y` grows downwards, and a square of the board is 100 units high.
struct Point {
    float x = 0;
    float y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(float factor) const { return {x * factor, y * factor}; }
    bool operator==(const Point&) const = default;
};

/// A rectangle, given by its top left and bottom right corners.
struct Bounds {
    Point low;
    Point high;

    bool overlaps(const Bounds& other) const {
        return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y &&
               other.low.y < high.y;
    }
    Bounds joined_with(const Bounds& other) const {
        return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
                {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
    }
};

/// One connected line of cubic Bézier curves: its start, and then three points for each curve.
struct Path {
    std::vector<Point> points{};
    bool is_closed = false;

    /// Reads the notation of SVG, with the absolute commands M, L, C and Z and spaces between all
    /// numbers.
    static Path parse(std::string_view text);
    static Path polygon(const std::vector<Point>& corners);
    static Path rectangle(const Bounds& bounds);
    static Path circle(Point centre, float radius);

    void line_to(Point end);
    /// The closed outline that this half makes with its mirror image in the line at `x`.
    Path with_mirror_image(float x) const;
    Path placed(Point origin, float scale) const;

    bool operator==(const Path&) const = default;
};

/// A path with its fill and its outline. A drawing is a list of shapes, painted in their order.
struct Shape {
    Path path;
    Paint fill{};
    Paint outline{};
    float outline_width = 0;

    Bounds bounds() const;
    Shape placed(Point origin, float scale = 1) const {
        return {path.placed(origin, scale), fill, outline, outline_width * scale};
    }

    bool operator==(const Shape&) const = default;
};

using Shapes = std::vector<Shape>;

} // namespace heatmate::drawing
