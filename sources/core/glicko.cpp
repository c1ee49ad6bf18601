#include "core/glicko.hpp"

#include <numbers>

namespace heatmate {

namespace {

/// The system reckons in natural logarithms of the odds of winning.
constexpr double points_per_unit = 400 / std::numbers::ln10;

double squared(double value) {
    return value * value;
}

/// What a period's results say: how much they tell, and how far they were above expectation.
struct Evidence {
    double information = 0;
    double surplus = 0;
};

Evidence evidence_of(const GlickoRating& player, std::span<const RatedResult> results) {
    Evidence evidence;
    for (const auto& [opponent, score] : results) {
        const double trust =
            1 / std::sqrt(1 + 3 * squared(opponent.deviation / points_per_unit / std::numbers::pi));
        const double expected =
            1 / (1 + std::exp(trust * (opponent.points - player.points) / points_per_unit));
        evidence.information += squared(trust) * expected * (1 - expected);
        evidence.surplus += trust * (score - expected);
    }
    return evidence;
}

/// The likeliest one, found by halving the range of the logarithm of its square.
double new_volatility(const GlickoRating& player, const Evidence& evidence, double tau) {
    const double old = std::log(squared(player.volatility));
    const double surprise = squared(evidence.surplus / evidence.information);
    const double variance = squared(player.deviation / points_per_unit) + 1 / evidence.information;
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

GlickoRating after_results(const GlickoRating& player, std::span<const RatedResult> results,
                           double tau) {
    const Evidence evidence = evidence_of(player, results);
    const double volatility = new_volatility(player, evidence, tau);
    const double earlier_variance =
        squared(player.deviation / points_per_unit) + squared(volatility);
    const double variance = 1 / (1 / earlier_variance + evidence.information);
    return {player.points + points_per_unit * variance * evidence.surplus,
            points_per_unit * std::sqrt(variance), volatility};
}

} // namespace heatmate
