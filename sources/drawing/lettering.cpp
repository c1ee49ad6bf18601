#include "drawing/lettering.hpp"

#include <array>

namespace heatmate::drawing {

namespace {

constexpr std::string_view lettered_signs = "0123456789abcdefgh-";

/// Each sign as one stroke of a pen, ten units high.
constexpr std::array<std::string_view, lettered_signs.size()> strokes{
    "M 3 0 C 7 0 7 10 3 10 C -1 10 -1 0 3 0",
    "M 1 2 L 3.5 0 L 3.5 10",
    "M 0.3 2.3 C 1 -1.5 7.5 -0.5 5 4.3 L 0.3 10 L 5.8 10",
    "M 0.5 1 C 5 -2 8 4 2.5 4.7 C 8.5 5 5.5 12.5 0.2 9",
    "M 4.5 10 L 4.5 0 L 0 7 L 6 7",
    "M 5.3 0 L 1 0 L 0.6 4.5 C 7.5 1.5 7.5 12.5 0.3 9.3",
    "M 5 0.4 C -1 -2 -1.3 10 3 10 C 7.5 10 6.5 0.8 0.3 5.7",
    "M 0.2 0 L 5.8 0 L 2 10",
    "M 3 4.6 C -0.5 3.6 0 0 3 0 C 6 0 6.5 3.6 3 4.6 C -1 5.8 -0.5 10 3 10 C 6.5 10 7 5.8 3 4.6",
    "M 1 9.6 C 7 12 7.3 0 3 0 C -1.5 0 -0.5 9.2 5.7 4.3",
    "M 1 3.6 C 3 2.5 5.3 3 5.3 5 L 5.3 10 L 5.3 6.2 C -2 5 -0.5 12.5 5.3 8.7",
    "M 0.5 0 L 0.5 10 L 0.5 4.6 C 7.5 -1 7.5 14 0.5 8.6",
    "M 5.2 3.7 C -1.5 0.5 -1.5 12.6 5.2 9.4",
    "M 5.5 0 L 5.5 10 L 5.5 4.6 C -1.5 -1 -1.5 14 5.5 8.6",
    "M 0.4 6.4 L 5.6 6.4 C 5.6 1.8 0.4 2 0.4 6.4 C 0.4 10 3 10.6 5.2 9.5",
    "M 5 0.2 C 3 -0.4 2.3 0.6 2.3 2 L 2.3 10 L 2.3 3.6 L 0.6 3.6 L 4.7 3.6",
    "M 5.5 7.8 C -1.5 12.5 -1.5 -0.5 5.5 4.4 L 5.5 3 L 5.5 9.5 C 5.5 12.5 2.5 12.6 1 11.8",
    "M 0.5 0 L 0.5 10 L 0.5 5 C 2 2.3 5.4 2.5 5.4 5.3 L 5.4 10",
    "M 1 5.5 L 5 5.5"};

} // namespace

Shapes lettered(std::string_view text, Point top_left, float height, Paint paint) {
    Shapes shapes;
    for (const char sign : text) {
        if (const std::size_t index = lettered_signs.find(sign); index < strokes.size())
            shapes.push_back(
                Shape{Path::parse(strokes[index]), {}, paint, 1.6F}.placed(top_left, height / 10));
        top_left.x += 0.8F * height;
    }
    return shapes;
}

} // namespace heatmate::drawing
