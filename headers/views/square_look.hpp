#pragma once

#include "scene/picture.hpp"
#include "views/palette.hpp"

#include <string>
#include <string_view>

namespace heatmate::views {

/// How one square of a picture looks, in every view.
struct SquareLook {
    Paint ground;
    /// Two characters to stand left and right of the piece, so that no mark is by colour alone.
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

/// A man's chess symbol. Where colour tells the sides apart, both get the solid ones.
std::string figurine_of(Man man, ColorDepth depth);

} // namespace heatmate::views
