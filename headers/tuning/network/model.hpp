#pragma once

#include "core/random.hpp"
#include "engine/network.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace heatmate::tuning {

inline constexpr int slice_width = 64;

/// A number for each neuron of a slice. Loops over one become a few vector instructions.
struct alignas(64) Strip {
    std::array<float, slice_width> values;

    /// Most of the training's time goes here. In spelt-out vectors, a running sum stays in
    /// registers.
    void operator+=(const Strip& other) {
        using Lanes [[gnu::vector_size(__BIGGEST_ALIGNMENT__), gnu::may_alias]] = float;
#pragma GCC unroll 16
        for (std::size_t index = 0; index < sizeof(Strip) / sizeof(Lanes); ++index)
            reinterpret_cast<Lanes*>(this)[index] += reinterpret_cast<const Lanes*>(&other)[index];
    }
};

/// All weights of 64 hidden neurons, in the rows of the network's file. A slice fits into the
/// processor's cache, so the trainer works through one at a time.
using Slice = std::array<Strip, engine::network::rows>;

/// A number for each weight of a network: the weight itself, or its gradient, or a mean of that.
struct Model {
    explicit Model(int width) : slices(width / slice_width) {}

    int width() const { return static_cast<int>(slices.size()) * slice_width; }

    std::vector<Slice> slices;
    std::array<float, engine::network::outputs> output_biases{};
};

/// A network to begin with. It scores as `start` does, a file's numbers that may be none or of a
/// smaller width; the other neurons are random and as yet unheard.
Model initial_model(int width, std::span<const std::int16_t> start, Seed seed);

/// The numbers of its file.
std::vector<std::int16_t> quantised(const Model& model);

/// The width of a file's network, or zero if it has not the size of one.
int width_of(std::span<const std::int16_t> numbers);

} // namespace heatmate::tuning
