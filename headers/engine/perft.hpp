#pragma once

#include "core/setup.hpp"

#include <cstdint>
#include <stop_token>

namespace heatmate::engine {

/// Perft on the engine's bitboard position: counts the sequences of `depth` legal moves, with bulk
/// counting at the last ply. If it is stopped, the count is too low.
std::uint64_t count_paths(const PositionSetup& setup, int depth, const std::stop_token& stop = {});

} // namespace heatmate::engine
