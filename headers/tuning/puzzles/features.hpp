#pragma once

#include "training/cards/problem.hpp"

#include <vector>

namespace heatmate::tuning {

/// The features from which a puzzle's rating is predicted: how unlikely the human move model finds
/// the solution at three ratings, and what kinds of move the solution has. The first feature is
/// always 1, for the intercept.
std::vector<double> puzzle_features(const training::TrainingProblem& puzzle);

} // namespace heatmate::tuning
