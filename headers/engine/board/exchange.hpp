#pragma once

#include "engine/board/position.hpp"

namespace heatmate::engine {

/// The piece values used in static exchange evaluation, in centipawns.
inline constexpr ByKind<int> exchange_values{100, 320, 330, 500, 950, 0};

/// Static exchange evaluation (SEE): whether a move gains at least `threshold` centipawns if both
/// sides keep capturing on its target square while it pays, least valuable piece first.
bool see_at_least(const Position& position, PackedMove move, int threshold);

} // namespace heatmate::engine
