#pragma once

#include "core/rating.hpp"
#include "training/cards/problem.hpp"
#include "tuning/task_control.hpp"

#include <filesystem>
#include <vector>

namespace heatmate::tuning {

/// A linear regression that predicts a puzzle's Lichess rating from the puzzle's features.
class PuzzleRatingModel {
public:
    /// Fits the regression to every other puzzle among the first `rows` of Lichess's puzzle CSV,
    /// and holds the others out for validation.
    PuzzleRatingModel(const std::filesystem::path& rated_puzzles, int rows, int threads);

    Rating rating_of(const training::TrainingProblem& puzzle) const;

    /// The correlation between the predicted ratings and Lichess's, on the held-out puzzles.
    double correlation() const { return correlation_; }
    double mean_error() const { return mean_error_; }

private:
    double points_for(const std::vector<double>& features) const;

    std::vector<double> weights_;
    double correlation_ = 0;
    double mean_error_ = 0;
};

} // namespace heatmate::tuning
