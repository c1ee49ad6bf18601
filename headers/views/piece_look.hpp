#pragma once

#include "core/piece_kind.hpp"
#include "views/palette.hpp"

#include <string>

namespace heatmate::views {

inline Paint paint_of(Color color) {
    return color == Color::white ? palette::white_piece : palette::black_piece;
}

/// A man's chess symbol. Where colour tells the sides apart, both get the solid ones.
std::string figurine_of(ColoredPiece man, ColorDepth depth);

/// "wP".
inline std::string two_letters_of(ColoredPiece man) {
    return {adjective_of(man.color).front(), letter_of(man.kind)};
}

} // namespace heatmate::views
