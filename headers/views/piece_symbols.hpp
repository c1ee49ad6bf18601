#pragma once

#include "core/piece_kind.hpp"
#include "views/palette.hpp"

#include <string>

namespace heatmate::views {

inline TerminalColor terminal_color_of(Color color) {
    return color == Color::white ? palette::white_piece : palette::black_piece;
}

/// A piece's Unicode chess symbol. If the terminal has colour to tell the sides apart, both get the
/// solid symbols.
std::string figurine_of(ColoredPiece piece, ColorDepth depth);

/// A piece as two letters, its colour and its kind, such as "wP".
inline std::string two_letters_of(ColoredPiece piece) {
    return {adjective_of(piece.color).front(), letter_of(piece.kind)};
}

} // namespace heatmate::views
