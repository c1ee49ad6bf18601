#pragma once

#include "coach/review.hpp"
#include "training/cards/problem.hpp"
#include "training/exercises/exercise.hpp"

#include <optional>
#include <vector>

namespace heatmate::training {

/// Makes a training problem from a move of a reviewed game: the position before it, with the
/// engine's best line as the solution.
TrainingProblem problem_at(const coach::GameReview& review, std::size_t ply);

/// Training problems for a side's mistakes, blunders and missed short mates that a somewhat
/// stronger player would avoid. The most instructive comes first.
std::vector<TrainingProblem> mistakes_to_learn(const coach::GameReview& review, Color side);

/// Whether a mistake mattered, and a somewhat stronger player would avoid it.
bool is_worth_learning(const coach::GameReview& review, std::size_t ply);

/// The win or the draw that a mistake threw away in a simple ending, if it did.
std::optional<EndingGoal> spoiled_goal_at(const coach::GameReview& review, std::size_t ply);

} // namespace heatmate::training
