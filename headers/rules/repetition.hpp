#pragma once

#include "rules/board.hpp"

namespace heatmate {

/// How many times the current position has occurred, including now, for the repetition rule. The
/// count is derived from the pieces' histories.
int occurrences(const Board& board);

} // namespace heatmate
