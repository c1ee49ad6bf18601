#pragma once

#include <cstdint>
#include <string>

namespace heatmate::tuning {

/// How wrong a score is, and how fast that grows with each centipawn more.
struct Loss {
    float value;
    float slope;
};

/// The square of the difference in expected result between a score and its label.
Loss loss_of(float centipawns, float label);

/// The error that is reported: the root of the mean loss.
std::string error_text(double total_loss, std::int64_t count);

} // namespace heatmate::tuning
