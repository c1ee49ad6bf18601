#pragma once

#include "engine/board/position.hpp"
#include "engine/limits.hpp"
#include "engine/search/value.hpp"

namespace heatmate::engine {

/// Whether a weak player fails to think of a move. A move that is overlooked stays so for the whole
/// search, as a blind spot does.
bool overlooks(const Handicap& handicap, const Position& position, PackedMove move);

/// What a weak player's judgement of a position is off by.
Value misjudgement_of(const Handicap& handicap, const Position& position);

} // namespace heatmate::engine
