#pragma once

#include "rules/board.hpp"

#include <cstdint>

namespace heatmate {

/// Kings and pawns want other squares once most pieces are gone.
enum class Stage : std::uint8_t { middlegame, endgame };

Stage stage_of(const Board& board);

/// How much a man likes to stand on a square, in hundredths of a pawn.
int heat(ColoredPiece man, Square square, Stage stage);

} // namespace heatmate
