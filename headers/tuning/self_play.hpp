#pragma once

#include "core/random.hpp"
#include "engine/engine.hpp"
#include "tuning/sample.hpp"

#include <cstdint>
#include <vector>

namespace heatmate::tuning {

/// Plays one game from a randomised opening, with about `nodes` a move, and returns its quiet
/// positions. There are none if the opening came out lopsided.
std::vector<Sample> play_for_samples(engine::Engine& engine, Seed seed, std::uint64_t nodes);

/// A few legal moves from the standard position, picked blindly.
MoveList random_opening(Random& random);

} // namespace heatmate::tuning
