#pragma once

#include "core/random.hpp"
#include "engine/network.hpp"
#include "tuning/floats.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace heatmate::tuning {

inline constexpr int slice_width = 64;

/// A number for each neuron of a slice.
using Strip = Floats<slice_width>;

/// All weights of a few hidden neurons, in the rows of the network's file. A slice fits into the
/// processor's cache, so the trainer works through one at a time.
using Slice = std::array<Strip, engine::network::rows>;

using OutputBiases = std::array<float, engine::network::outputs>;

/// A number for each weight of a network: the weight itself, or its gradient, or a mean of that.
struct Model {
    explicit Model(int width) : slices(width / slice_width) {}

    int width() const { return static_cast<int>(slices.size()) * slice_width; }

    std::vector<Slice> slices;
    OutputBiases output_biases{};
};

/// What 1.0 is in the whole numbers of a row.
constexpr float one_of_row(int row) {
    using namespace engine::network;
    return static_cast<float>(row <= bias_row ? hidden_one : output_one);
}

/// A weight as it is in the file.
inline std::int16_t whole_weight(float weight, int row) {
    return static_cast<std::int16_t>(static_cast<int>(std::nearbyint(weight * one_of_row(row))));
}

/// A network to begin with. It scores as `start` does, a file's numbers that may be none or of a
/// smaller width; the other neurons are random and as yet unheard.
Model initial_model(int width, std::span<const std::int16_t> start, Seed seed);

/// The numbers of its file.
std::vector<std::int16_t> quantised(const Model& model);

/// The width of a file's network, or zero if it has not the size of one.
int width_of(std::span<const std::int16_t> numbers);

} // namespace heatmate::tuning
