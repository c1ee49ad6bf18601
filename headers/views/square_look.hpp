#pragma once

#include "scene/picture.hpp"
#include "views/palette.hpp"
#include "views/terminal/canvas.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace heatmate::views {

/// How one square of a picture looks, in every view.
struct SquareLook {
    Paint ground;
    /// Two characters to stand left and right of the piece, where there is no colour to mark it.
    std::string_view brackets = "  ";
    /// The heatmap's number, where it has one.
    std::string number{};
};

SquareLook look_of(const Picture& picture, Square square);

/// The square that is drawn at a column and row, both 0 to 7, from the top left.
Square square_at(Color bottom, int column, int row);

inline Paint paint_of(Color color) {
    return color == Color::white ? palette::white_piece : palette::black_piece;
}

/// None for a mark that blames nothing.
std::optional<Paint> paint_of_mark(std::string_view mark);

/// Says in one row what the marks of a mistake and its better move mean.
void draw_legend(Canvas& canvas, Point point, const Highlight::Contrast& contrast, bool uses_tints);

/// "  took QPP +4": what a side has taken, as pieces if there are glyphs, and its lead.
void draw_captures(Canvas& canvas, Point point, const SeatCard& seat, Color victim, bool has_glyphs,
                   ColorDepth depth);

/// A man's chess symbol. Where colour tells the sides apart, both get the solid ones.
std::string figurine_of(Man man, ColorDepth depth);

/// "wP".
inline std::string two_letters_of(Man man) {
    return {adjective_of(man.color).front(), letter_of(man.kind)};
}

} // namespace heatmate::views
