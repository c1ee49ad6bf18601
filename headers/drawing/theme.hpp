#pragma once

#include "core/appearance.hpp"
#include "core/arrow_or_circle.hpp"
#include "drawing/shape.hpp"

namespace heatmate::drawing {

/// Why a square is highlighted. The last four are the levels of a heatmap.
enum class SquareMark : std::uint8_t {
    none,
    last_move,
    check,
    hinted,
    selected,
    capturable,
    cursor,
    premove,
    wrong_move,
    right_move,
    cold,
    mild,
    warm,
    hot
};

/// The colours of a board's squares.
struct SquareColors {
    Rgb light;
    Rgb dark;

    Rgb of(Square square) const { return square.shade() == Color::white ? light : dark; }
};

/// The colours for pieces with an edge, and the mid-tones that pieces without one need.
SquareColors picture_colors_of(BoardTheme theme);
SquareColors plain_colors_of(BoardTheme theme);

/// The colour of a square that has a mark. The marks that must be told apart differ in lightness or
/// in blue, which readers with red-green colour blindness see.
Rgb marked_color(Rgb square, SquareMark mark);

Rgb color_of(ArrowOrCircle::Hue hue);

} // namespace heatmate::drawing
