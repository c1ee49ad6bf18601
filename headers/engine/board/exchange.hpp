#pragma once

#include "engine/board/position.hpp"

namespace heatmate::engine {

/// What the men count for when captures are weighed, in hundredths of a pawn.
inline constexpr ByKind<int> exchange_values{100, 320, 330, 500, 950, 0};

/// Whether a move wins at least `threshold` once both sides have captured on its square for as
/// long as it pays, the cheapest man first.
bool exchange_reaches(const Position& position, PackedMove move, int threshold);

} // namespace heatmate::engine
