#pragma once

#include "core/move.hpp"
#include "core/random.hpp"
#include "core/setup.hpp"

#include <vector>

namespace heatmate::engine {

/// Follows some legal moves from the standard position, and plays the game out very hastily, with
/// side lines that are worse still. Returns some of the positions in which nothing hangs: they are
/// like those at the ends of a search's lines, at a tenth of the cost. They are for training.
std::vector<Setup> quiet_positions_after(const MoveList& opening, Seed seed);

} // namespace heatmate::engine
