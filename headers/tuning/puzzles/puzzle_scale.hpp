#pragma once

#include "core/rating.hpp"
#include "training/cards/problem.hpp"
#include "tuning/task.hpp"

#include <filesystem>
#include <vector>

namespace heatmate::tuning {

/// Rates a puzzle as Lichess's players would, by a weight for each of its traits.
class PuzzleScale {
public:
    /// Fits the weights to every other one of the first rows of Lichess's CSV, and holds the rest
    /// out.
    PuzzleScale(const std::filesystem::path& rated_puzzles, int rows, int threads);

    Rating rating_of(const training::Problem& puzzle) const;

    /// With Lichess's ratings, on those that were held out.
    double correlation() const { return correlation_; }
    double mean_error() const { return mean_error_; }

private:
    double points_for(const std::vector<double>& traits) const;

    std::vector<double> weights_;
    double correlation_ = 0;
    double mean_error_ = 0;
};

} // namespace heatmate::tuning
