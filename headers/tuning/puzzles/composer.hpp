#pragma once

#include "coach/analyst.hpp"
#include "training/cards/problem.hpp"

#include <optional>

namespace heatmate::tuning {

// Each makes a puzzle at the end of a game, if every move of its solution is far better than any
// other. The puzzle has no rating yet.

/// One that mates, or wins material by a theme that has a name.
std::optional<training::Problem> tactical_puzzle(coach::Analyst& analyst, const GameLine& game);

/// One of a single move, where the `tempting` one is wrong for a quiet reason.
std::optional<training::Problem> quiet_puzzle(coach::Analyst& analyst, const GameLine& game,
                                              Move tempting);

} // namespace heatmate::tuning
