#pragma once

#include "coach/coach_engine.hpp"
#include "training/cards/problem.hpp"

#include <optional>

namespace heatmate::tuning {

// Both functions make an unrated puzzle from the last position of a game, provided that every move
// of the solution is far better than any other move.

/// Makes a puzzle whose solution mates, or wins material by a named tactical theme.
std::optional<training::TrainingProblem> tactical_puzzle(coach::CoachEngine& coach_engine,
                                                         const GameLine& game);

/// Makes a one-move puzzle in which the `tempting` move is wrong for a positional reason.
std::optional<training::TrainingProblem> quiet_puzzle(coach::CoachEngine& coach_engine,
                                                      const GameLine& game, Move tempting);

} // namespace heatmate::tuning
