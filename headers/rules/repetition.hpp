#pragma once

#include "rules/board.hpp"

namespace heatmate {

/// How often the present position has stood on the board, this time included. It is found by
/// asking each piece where it was.
int occurrences(const Board& board);

} // namespace heatmate
