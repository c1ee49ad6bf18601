#pragma once

#include "engine/network.hpp"
#include "engine/neural/kernels.hpp"

#include <array>
#include <cstdint>

namespace heatmate::engine::network {

/// The NNUE's weights, in the layout of `network.bin`. The assembler embeds that file in the
/// program, and it is read in place.
struct NetworkWeights {
    std::array<NeuronRow, network::rows> rows;
    std::array<std::int16_t, outputs> output_biases;
};

extern const NetworkWeights compiled_weights asm("heatmate_network");

} // namespace heatmate::engine::network
