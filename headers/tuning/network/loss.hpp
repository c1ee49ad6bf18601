#pragma once

#include <cstdint>
#include <string>

namespace heatmate::tuning {

/// The training loss of one predicted score, and the loss's derivative per centipawn.
struct Loss {
    float value;
    float slope;
};

/// The NNUE's loss function: the squared difference between the expected game results of a
/// predicted score and of its label.
Loss loss_of(float centipawns, float label);

/// Formats the training error that is printed: the square root of the mean loss.
std::string error_text(double total_loss, std::int64_t count);

} // namespace heatmate::tuning
