#pragma once

#include "core/move.hpp"
#include "core/random.hpp"
#include "core/setup.hpp"

#include <vector>

namespace heatmate::engine {

/// Generates positions for training the NNUE. Plays the legal moves of `opening` from the standard
/// position, then finishes the game with a very fast, weak player, adding side lines that are
/// weaker still. Returns a sample of the positions without a check, which resemble the leaves of a
/// search at a tenth of the cost.
std::vector<PositionSetup> sampled_positions_after(const MoveList& opening, Seed seed);

} // namespace heatmate::engine
