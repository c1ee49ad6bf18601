#include "tuning/network/loss.hpp"

#include "core/text.hpp"

#include <cmath>

namespace heatmate::tuning {

namespace {

/// The expected game result for a score, and its derivative per centipawn.
struct ExpectedResult {
    float value;
    float slope;
};

/// A sigmoid alone cannot tell a rook up from a queen up, so a small linear term is added.
ExpectedResult expected_result_of(float centipawns) {
    constexpr float per_logit = 130;
    constexpr float linear_slope = 1.0F / 8000;
    const float sigmoid = 1 / (1 + std::exp(-centipawns / per_logit));
    return {sigmoid + linear_slope * centipawns,
            sigmoid * (1 - sigmoid) / per_logit + linear_slope};
}

} // namespace

Loss loss_of(float centipawns, float label) {
    const ExpectedResult prediction = expected_result_of(centipawns);
    const float miss = prediction.value - expected_result_of(label).value;
    return {miss * miss, 2 * miss * prediction.slope};
}

std::string error_text(double total_loss, std::int64_t count) {
    return with_decimals(std::sqrt(total_loss / static_cast<double>(count)), 5);
}

} // namespace heatmate::tuning
