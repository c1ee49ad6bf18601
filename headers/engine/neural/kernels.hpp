#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace heatmate::engine::network {

inline constexpr int width = 512;

/// A number for each hidden neuron: the weights of one input or output, or the neurons' sums.
struct alignas(64) Row {
    std::array<std::int16_t, width> values;

    bool operator==(const Row&) const = default;
};

using Rows = std::span<const Row* const>;

/// The network's two loops, for one kind of processor. All kernels give the very same numbers, also
/// where a sum wraps round.
struct Kernel {
    std::string_view name;
    void (*update)(Row& sums, Rows added, Rows removed);
    /// The sum over both sides' neurons, each clipped, squared, and multiplied by its weight.
    std::int32_t (*weigh)(const Row& ours, const Row& theirs, std::span<const Row, 2> weights);
};

/// Those that this processor can run, the fastest first and the plain one last.
const std::vector<Kernel>& usable_kernels();

} // namespace heatmate::engine::network
