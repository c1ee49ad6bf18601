#pragma once

#include "rules/board.hpp"

#include <cstdint>

namespace heatmate {

/// The game phase that selects a heatmap: kings and pawns prefer other squares in the endgame.
enum class Stage : std::uint8_t { middlegame, endgame };

Stage stage_of(const Board& board);

/// The piece-square value of a piece on a square, in centipawns.
int heat(ColoredPiece piece, Square square, Stage stage);

} // namespace heatmate
