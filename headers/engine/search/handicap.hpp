#pragma once

#include "engine/board/position.hpp"
#include "engine/limits.hpp"
#include "engine/search/value.hpp"

namespace heatmate::engine {

/// Whether a handicapped search overlooks a move. An overlooked move stays overlooked for the whole
/// search, like a human's blind spot.
bool overlooks(const Handicap& handicap, const Position& position, PackedMove move);

/// The pseudo-random error that a handicapped search adds to the evaluation of a position.
Value misjudgement_of(const Handicap& handicap, const Position& position);

} // namespace heatmate::engine
