#pragma once

#include "engine/network.hpp"
#include "engine/neural/kernels.hpp"

#include <array>

namespace heatmate::engine::network {

/// The NNUE's weights, in the layout of `network.bin`. The assembler embeds that file in the
/// program, and it is read in place.
struct NetworkWeights {
    std::array<NeuronRow, network::rows> rows;
    std::array<FirstWeights, outputs> first_weights;
    std::array<DenseLayers<IntegerRow>, outputs> dense_layers;
};

extern const NetworkWeights compiled_weights asm("heatmate_network");

} // namespace heatmate::engine::network
