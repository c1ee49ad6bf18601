#include "tuning/network/loss.hpp"

#include "core/text.hpp"

#include <cmath>

namespace heatmate::tuning {

namespace {

/// A score as an expected result, and how fast that rises with it.
struct Expectation {
    float value;
    float slope;
};

/// A sigmoid alone cannot tell a rook up from a queen up, so a slight straight rise is added.
Expectation expectation_of(float centipawns) {
    constexpr float per_logit = 130;
    constexpr float straight_rise = 1.0F / 8000;
    const float sigmoid = 1 / (1 + std::exp(-centipawns / per_logit));
    return {sigmoid + straight_rise * centipawns,
            sigmoid * (1 - sigmoid) / per_logit + straight_rise};
}

} // namespace

Loss loss_of(float centipawns, float label) {
    const Expectation guess = expectation_of(centipawns);
    const float miss = guess.value - expectation_of(label).value;
    return {miss * miss, 2 * miss * guess.slope};
}

std::string error_text(double total_loss, std::int64_t count) {
    return with_decimals(std::sqrt(total_loss / static_cast<double>(count)), 5);
}

} // namespace heatmate::tuning
