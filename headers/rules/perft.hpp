#pragma once

#include "rules/board.hpp"

#include <cstdint>

namespace heatmate {

inline constexpr int deepest_perft = 20;

/// Perft: counts the legal move sequences of length `depth` from a position. The moves of the last
/// ply are counted without being played (bulk counting).
std::uint64_t perft(Board& board, int depth);

} // namespace heatmate
