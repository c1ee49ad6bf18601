#include "tuning/puzzles/rating_model.hpp"

#include "core/parallel.hpp"
#include "training/puzzles/puzzle_rows.hpp"
#include "tuning/puzzles/features.hpp"
#include "tuning/whole_file.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <stdexcept>

namespace heatmate::tuning {

namespace {

struct RatedFeatures {
    std::vector<double> features;
    double points = 0;
};

std::vector<RatedFeatures> rated_features_in(const std::filesystem::path& path, int rows,
                                             int threads) {
    const auto file = open_or_throw(path);
    training::PuzzleCsvReader reader(*file);
    std::vector<training::TrainingProblem> puzzles;
    auto line = reader.next();
    const auto layout = training::PuzzleCsvColumns::shown_by(line.value_or(""));
    for (; layout && line && std::ssize(puzzles) < rows; line = reader.next())
        if (const auto row = layout->row_in(*line); row && row->problem())
            puzzles.push_back(*row->problem());
    if (puzzles.size() < 4)
        throw std::runtime_error(path.string() + " has too few puzzles in Lichess's format");
    std::vector<RatedFeatures> rated(puzzles.size());
    in_parallel(threads, [&](int thread) {
        for (std::size_t index = thread; index < puzzles.size(); index += threads)
            rated[index] = {puzzle_features(puzzles[index]),
                            1.0 * points_of(puzzles[index].rating)};
    });
    return rated;
}

/// Solves the normal equations by elimination. A small ridge keeps them regular.
std::vector<double> least_squares(const std::vector<RatedFeatures>& examples) {
    const std::size_t size = examples.front().features.size();
    std::vector<std::vector<double>> rows(size, std::vector<double>(size + 1));
    for (std::size_t row = 0; row < size; ++row) {
        rows[row][row] = 0.1;
        for (const auto& [features, points] : examples)
            for (std::size_t column = 0; column <= size; ++column)
                rows[row][column] += features[row] * (column < size ? features[column] : points);
    }
    for (std::size_t pivot = 0; pivot < size; ++pivot) {
        for (std::size_t row = 0; row < size; ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (std::size_t column = 0; column <= size; ++column)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
    std::vector<double> weights;
    for (std::size_t row = 0; row < size; ++row)
        weights.push_back(rows[row][size] / rows[row][row]);
    return weights;
}

double mean_of(const std::vector<double>& values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

double covariance_of(const std::vector<double>& one, const std::vector<double>& other) {
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0) /
               static_cast<double>(one.size()) -
           mean_of(one) * mean_of(other);
}

} // namespace

PuzzleRatingModel::PuzzleRatingModel(const std::filesystem::path& rated_puzzles, int rows,
                                     int threads) {
    std::array<std::vector<RatedFeatures>, 2> halves;
    for (RatedFeatures& puzzle : rated_features_in(rated_puzzles, rows, threads))
        halves[halves[0].size() - halves[1].size()].push_back(std::move(puzzle));
    const auto compared_on = [this](const std::vector<RatedFeatures>& half) {
        std::pair<std::vector<double>, std::vector<double>> lists;
        for (const auto& [features, points] : half) {
            lists.first.push_back(points_for(features));
            lists.second.push_back(points);
        }
        return lists;
    };
    weights_ = least_squares(halves[0]);

    // Least squares shrinks predictions towards the mean, so they are stretched to Lichess's
    // spread.
    const auto [fitted, given] = compared_on(halves[0]);
    const double stretch = std::sqrt(covariance_of(given, given) / covariance_of(fitted, fitted));
    for (double& weight : weights_)
        weight *= stretch;
    weights_.front() += mean_of(given) - stretch * mean_of(fitted);

    const auto [ours, theirs] = compared_on(halves[1]);
    correlation_ = covariance_of(ours, theirs) /
                   std::sqrt(covariance_of(ours, ours) * covariance_of(theirs, theirs));
    for (std::size_t index = 0; index < ours.size(); ++index)
        mean_error_ += std::abs(ours[index] - theirs[index]) / static_cast<double>(ours.size());
}

Rating PuzzleRatingModel::rating_of(const training::TrainingProblem& puzzle) const {
    return Rating{static_cast<int>(std::clamp(points_for(puzzle_features(puzzle)), 400.0, 3200.0))};
}

double PuzzleRatingModel::points_for(const std::vector<double>& features) const {
    return std::inner_product(features.begin(), features.end(), weights_.begin(), 0.0);
}

} // namespace heatmate::tuning
