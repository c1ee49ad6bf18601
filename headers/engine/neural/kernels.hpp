#pragma once

#include "engine/network.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace heatmate::engine::network {

inline constexpr int width = 512;

/// One 16-bit number for each hidden neuron of the NNUE: the weights of one input, or an
/// accumulator.
struct alignas(64) NeuronRow {
    std::array<std::int16_t, width> values;

    bool operator==(const NeuronRow&) const = default;
};

using NeuronRows = std::span<const NeuronRow* const>;

/// The blocks of both sides' hidden neurons.
inline constexpr int blocks = 2 * width / block_width;
using FirstWeights = std::array<WeightBlock, blocks>;
using FirstSums = std::array<std::int32_t, first_width>;

/// The NNUE's two inner loops, implemented for one SIMD instruction set. All kernels give identical
/// results, even when an accumulator overflows.
struct SimdKernel {
    std::string_view name;
    void (*update)(NeuronRow& sums, NeuronRows added, NeuronRows removed);
    /// Computes the sums of the first dense layer from both sides' accumulators.
    FirstSums (*weigh)(const NeuronRow& ours, const NeuronRow& theirs, const FirstWeights& weights);
};

/// The SIMD kernels that this processor can run, with the fastest first and the portable one last.
const std::vector<SimdKernel>& usable_kernels();

} // namespace heatmate::engine::network
