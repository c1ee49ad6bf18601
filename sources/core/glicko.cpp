#include "core/glicko.hpp"

#include <algorithm>
#include <numbers>

namespace heatmate {

namespace {

/// Glicko-2 calculates in natural logarithms of the odds of winning.
constexpr double points_per_unit = 400 / std::numbers::ln10;

double squared(double value) {
    return value * value;
}

/// The results of a rating period: how much information they carry, and how far the score was above
/// the expected score.
struct PeriodStats {
    double information = 0;
    double surplus = 0;
};

PeriodStats period_stats_of(const GlickoRating& player, std::span<const RatedResult> results) {
    PeriodStats stats;
    for (const auto& [opponent, score] : results) {
        const double trust =
            1 / std::sqrt(1 + 3 * squared(opponent.deviation / points_per_unit / std::numbers::pi));
        const double expected =
            1 / (1 + std::exp(trust * (opponent.points - player.points) / points_per_unit));
        stats.information += squared(trust) * expected * (1 - expected);
        stats.surplus += trust * (score - expected);
    }
    return stats;
}

/// The most likely new volatility, found by bisection on the logarithm of its square.
double new_volatility(const GlickoRating& player, const PeriodStats& stats, double tau) {
    const double old = std::log(squared(player.volatility));
    const double surprise = squared(stats.surplus / stats.information);
    const double variance = squared(player.deviation / points_per_unit) + 1 / stats.information;
    const auto is_too_low = [&](double guess) {
        const double total = variance + std::exp(guess);
        return std::exp(guess) * (surprise - total) / (2 * squared(total)) >
               (guess - old) / squared(tau);
    };
    double low = old - 4;
    double high = old + 4;
    while (high - low > 1e-9)
        (is_too_low((low + high) / 2) ? low : high) = (low + high) / 2;
    return std::exp(low / 2);
}

} // namespace

GlickoRating after_idling(GlickoRating player, std::chrono::seconds time) {
    // As on Lichess: a settled rating becomes provisional after about a year.
    constexpr std::chrono::hours rating_period{112};
    const auto periods = static_cast<double>(std::max<std::int64_t>(time / rating_period, 0));
    player.deviation = std::min(std::sqrt(squared(player.deviation) +
                                          periods * squared(points_per_unit * player.volatility)),
                                GlickoRating().deviation);
    return player;
}

GlickoRating after_results(const GlickoRating& player, std::span<const RatedResult> results,
                           double tau) {
    const PeriodStats stats = period_stats_of(player, results);
    const double volatility = new_volatility(player, stats, tau);
    const double earlier_variance =
        squared(player.deviation / points_per_unit) + squared(volatility);
    const double variance = 1 / (1 / earlier_variance + stats.information);
    return {player.points + points_per_unit * variance * stats.surplus,
            points_per_unit * std::sqrt(variance), volatility};
}

} // namespace heatmate
