#pragma once

#include "tuning/network/parameters.hpp"

namespace heatmate::tuning {

/// The forward pass and backpropagation of the NNUE's dense layers, for one position.
class DensePass {
public:
    /// Runs the forward pass from the first layer's sums, which do not yet include its biases.
    DensePass(const DenseParameters& layers, const FirstRow& first_sums);

    float centipawns() const;
    /// Takes the loss's derivative per centipawn. Adds to the gradient of the layers' weights, and
    /// returns the gradient of the first layer's sums.
    FirstRow backward(float slope, DenseParameters& gradient) const;

private:
    using SecondRow = FloatVector<engine::network::second_width>;

    const DenseParameters& layers_;
    FirstRow first_;
    SecondRow second_;
};

} // namespace heatmate::tuning
