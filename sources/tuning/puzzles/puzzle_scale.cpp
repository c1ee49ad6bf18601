#include "tuning/puzzles/puzzle_scale.hpp"

#include "core/parallel.hpp"
#include "training/puzzles/puzzle_rows.hpp"
#include "tuning/puzzles/traits.hpp"
#include "tuning/whole_file.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <stdexcept>

namespace heatmate::tuning {

namespace {

struct RatedTraits {
    std::vector<double> traits;
    double points = 0;
};

std::vector<RatedTraits> rated_traits_in(const std::filesystem::path& path, int rows, int threads) {
    const auto file = open_or_throw(path);
    training::RowReader reader(*file);
    std::vector<training::Problem> puzzles;
    auto line = reader.next();
    const auto layout = training::PuzzleLayout::shown_by(line.value_or(""));
    for (; layout && line && std::ssize(puzzles) < rows; line = reader.next())
        if (const auto row = layout->row_in(*line); row && row->problem())
            puzzles.push_back(*row->problem());
    if (puzzles.size() < 4)
        throw std::runtime_error(path.string() + " has too few puzzles in Lichess's format");
    std::vector<RatedTraits> rated(puzzles.size());
    in_parallel(threads, [&](int thread) {
        for (std::size_t index = thread; index < puzzles.size(); index += threads)
            rated[index] = {traits_of(puzzles[index]), 1.0 * points_of(puzzles[index].rating)};
    });
    return rated;
}

/// Solves the normal equations by elimination. A small ridge keeps them regular.
std::vector<double> least_squares(const std::vector<RatedTraits>& examples) {
    const std::size_t size = examples.front().traits.size();
    std::vector<std::vector<double>> rows(size, std::vector<double>(size + 1));
    for (std::size_t row = 0; row < size; ++row) {
        rows[row][row] = 0.1;
        for (const auto& [traits, points] : examples)
            for (std::size_t column = 0; column <= size; ++column)
                rows[row][column] += traits[row] * (column < size ? traits[column] : points);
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

PuzzleScale::PuzzleScale(const std::filesystem::path& rated_puzzles, int rows, int threads) {
    std::array<std::vector<RatedTraits>, 2> halves;
    for (RatedTraits& puzzle : rated_traits_in(rated_puzzles, rows, threads))
        halves[halves[0].size() - halves[1].size()].push_back(std::move(puzzle));
    const auto compared_on = [this](const std::vector<RatedTraits>& half) {
        std::pair<std::vector<double>, std::vector<double>> lists;
        for (const auto& [traits, points] : half) {
            lists.first.push_back(points_for(traits));
            lists.second.push_back(points);
        }
        return lists;
    };
    weights_ = least_squares(halves[0]);

    // A best fit shrinks all towards the middle. The scale is to be as wide as Lichess's.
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

Rating PuzzleScale::rating_of(const training::Problem& puzzle) const {
    return Rating{static_cast<int>(std::clamp(points_for(traits_of(puzzle)), 400.0, 3200.0))};
}

double PuzzleScale::points_for(const std::vector<double>& traits) const {
    return std::inner_product(traits.begin(), traits.end(), weights_.begin(), 0.0);
}

} // namespace heatmate::tuning
