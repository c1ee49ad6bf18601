#pragma once

#include "core/setup.hpp"

#include <cstdint>
#include <stop_token>

namespace heatmate::engine {

/// Counts the series of `depth` legal moves on the engine's own position. The last ply is
/// counted, not played. Once it is stopped, the count is too low.
std::uint64_t count_paths(const Setup& setup, int depth, const std::stop_token& stop = {});

} // namespace heatmate::engine
