#include "coach/accuracy.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>

namespace heatmate::coach {

namespace {

double standard_deviation(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return std::sqrt(squares / count);
}

/// A move's weight: the volatility of Win% in the window that ends with the position after move
/// `index`.
double weight_of_move(std::span<const double> chances, std::size_t index) {
    const std::size_t window = std::clamp<std::size_t>((chances.size() - 1) / 10, 2, 8);
    const std::size_t end = std::max(index + 2, window);
    return std::clamp(standard_deviation(chances.subspan(end - window, window)), 0.5, 12.0);
}

double chances_for(int centipawns) {
    return 100 / (1 + std::exp(-0.00368208 * centipawns));
}

/// Lichess caps a score for accuracy, but not to judge a move. It judges mates by rules of their
/// own, so for a drop they count as the cap.
double uncapped_win_percent(Score score, Score other) {
    return score.is_mate() || other.is_mate() ? win_percent(score)
                                              : chances_for(score.centipawns());
}

} // namespace

double win_percent(Score score) {
    return chances_for(std::clamp(score.centipawns(), -1000, 1000));
}

double move_accuracy(double drop) {
    return std::clamp(103.1668 * std::exp(-0.04354 * drop) - 2.1669, 0.0, 100.0);
}

MoveClassification judgement_of(double drop) {
    return drop >= 15   ? MoveClassification::blunder
           : drop >= 10 ? MoveClassification::mistake
           : drop >= 5  ? MoveClassification::inaccuracy
                        : MoveClassification::sound;
}

double drop_between(Score best, Score played) {
    return std::max(uncapped_win_percent(best, played) - uncapped_win_percent(played, best), 0.0);
}

MoveClassification judgement_of(Score best, Score played) {
    const bool allows_mate = played.is_mated() && !best.is_mated();
    const bool loses_mate = best.is_mating() && !played.is_mating();
    if (!allows_mate && !loses_mate)
        return judgement_of(drop_between(best, played));
    const int lead_anyway = loses_mate ? played.centipawns() : -best.centipawns();
    return lead_anyway > 999   ? MoveClassification::inaccuracy
           : lead_anyway > 700 ? MoveClassification::mistake
                               : MoveClassification::blunder;
}

std::string name_of(MoveClassification judgement) {
    return EnumArray<MoveClassification, const char*, 4>{"sound move", "inaccuracy", "mistake",
                                                         "blunder"}[judgement];
}

ByColor<std::optional<double>> game_accuracy(std::span<const double> white_chances,
                                             Color first_mover) {
    ByColor<std::optional<double>> accuracies;
    for (const Color side : both_colors) {
        double moves = 0;
        double reciprocals = 0;
        double weighted = 0;
        double weights = 0;
        for (std::size_t index = side == first_mover ? 0 : 1; index + 1 < white_chances.size();
             index += 2) {
            const double change = white_chances[index] - white_chances[index + 1];
            const double accuracy = move_accuracy(side == Color::white ? change : -change);
            const double weight = weight_of_move(white_chances, index);
            ++moves;
            // One move of accuracy zero would make the whole harmonic mean zero.
            reciprocals += 1 / std::max(accuracy, 1.0);
            weighted += weight * accuracy;
            weights += weight;
        }
        if (moves > 0)
            accuracies[side] = (moves / reciprocals + weighted / weights) / 2;
    }
    return accuracies;
}

} // namespace heatmate::coach
