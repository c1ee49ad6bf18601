#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace heatmate::engine::network {

inline constexpr int width = 512;

/// One 16-bit number for each hidden neuron of the NNUE: the weights of one input or output, or an
/// accumulator.
struct alignas(64) NeuronRow {
    std::array<std::int16_t, width> values;

    bool operator==(const NeuronRow&) const = default;
};

using NeuronRows = std::span<const NeuronRow* const>;

/// The NNUE's two inner loops, implemented for one SIMD instruction set. All kernels give identical
/// results, even when a sum overflows.
struct SimdKernel {
    std::string_view name;
    void (*update)(NeuronRow& sums, NeuronRows added, NeuronRows removed);
    /// Computes the NNUE's output sum over both sides' hidden neurons, each clipped, squared and
    /// multiplied by its weight (SCReLU).
    std::int32_t (*weigh)(const NeuronRow& ours, const NeuronRow& theirs,
                          std::span<const NeuronRow, 2> weights);
};

/// The SIMD kernels that this processor can run, with the fastest first and the portable one last.
const std::vector<SimdKernel>& usable_kernels();

} // namespace heatmate::engine::network
