#pragma once

#include "engine/engine.hpp"
#include "tuning/network/record.hpp"

#include <cstdint>
#include <vector>

namespace heatmate::tuning {

/// Plays one self-play game from an opening, searching about `nodes` for each move. Returns the
/// game's quiet positions, each with its search score and the game's result, or no positions if
/// the opening leaves one side far ahead.
std::vector<TrainingRecord> play_searched_game(engine::Engine& engine, const MoveList& opening,
                                               std::uint64_t nodes);

} // namespace heatmate::tuning
