#pragma once

#include "engine/network.hpp"
#include "engine/neural/kernels.hpp"

#include <array>
#include <cstdint>

namespace heatmate::engine::network {

/// The file `network.bin`, which the assembler puts into the program. It is read where it lies.
struct Weights {
    std::array<Row, network::rows> rows;
    std::array<std::int16_t, outputs> output_biases;
};

extern const Weights compiled_weights asm("heatmate_network");

} // namespace heatmate::engine::network
