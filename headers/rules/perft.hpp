#pragma once

#include "rules/board.hpp"

#include <cstdint>

namespace heatmate {

inline constexpr int deepest_perft = 20;

/// Counts the series of `depth` legal moves from a position. The last ply is counted, not played.
std::uint64_t perft(Board& board, int depth);

} // namespace heatmate
