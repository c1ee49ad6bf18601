#pragma once

#include "coach/review.hpp"
#include "training/cards/problem.hpp"

#include <optional>
#include <vector>

namespace heatmate::training {

/// The position before a move of a reviewed game, with the better line.
Problem problem_at(const coach::GameReview& review, std::size_t ply);

/// Those of a side's mistakes, blunders and missed short mates that a somewhat stronger player
/// would avoid. The one with most to teach is first.
std::vector<Problem> mistakes_to_learn(const coach::GameReview& review, Color side);

} // namespace heatmate::training
