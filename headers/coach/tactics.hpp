#pragma once

#include "rules/board.hpp"

#include <span>
#include <string>
#include <vector>

namespace heatmate::coach {

/// The material, in pawns, that the side to move has gained once the captures of a line are over.
/// Only the line's first moves count, since the engine searches the later ones less deeply.
int material_swing(Board board, std::span<const Move> line);

/// The material won in the first moves of a line, in words: "a rook for a knight and a pawn". Even
/// trades are left out.
std::string material_won_in(Board board, std::span<const Move> line);

/// The pieces of the side not to move that can be captured at a profit, the most valuable first.
std::vector<const Piece*> hanging_pieces(const Board& board);

} // namespace heatmate::coach
