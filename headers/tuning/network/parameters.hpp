#pragma once

#include "core/random.hpp"
#include "engine/network.hpp"
#include "tuning/simd_vector.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace heatmate::tuning {

/// The trainer splits the hidden layer into slices of this many neurons.
inline constexpr int slice_width = 64;

/// One row of the weight matrix within a slice of the hidden layer: a float for each neuron.
using SliceRow = FloatVector<slice_width>;

/// All weights of one slice of the hidden layer, in the row order of the NNUE file. A slice fits
/// into the processor's cache, so the trainer works through one slice at a time.
using HiddenSlice = std::array<SliceRow, engine::network::rows>;

using OutputBiases = std::array<float, engine::network::outputs>;

/// A float for each NNUE parameter: the weight itself, its gradient, or one of Adam's running
/// means.
struct NetworkParameters {
    explicit NetworkParameters(int width) : slices(width / slice_width) {}

    int width() const { return static_cast<int>(slices.size()) * slice_width; }

    std::vector<HiddenSlice> slices;
    OutputBiases output_biases{};
};

/// The quantisation scale of a row of NNUE weights: the integer that stands for 1.0.
constexpr float quantisation_scale(int row) {
    using namespace engine::network;
    return static_cast<float>(row <= bias_row ? hidden_scale : output_scale);
}

/// Quantises a float weight to the 16-bit integer that the NNUE file stores.
inline std::int16_t quantised_weight(float weight, int row) {
    return static_cast<std::int16_t>(
        static_cast<int>(std::nearbyint(weight * quantisation_scale(row))));
}

/// Returns the NNUE weights that training starts from. `start` is the contents of a network file,
/// which may be empty or narrower than `width`. The neurons that it lacks get random input weights
/// and zero output weights, so the new network scores as `start` does.
NetworkParameters initial_model(int width, std::span<const std::int16_t> start, Seed seed);

/// Quantises a whole network to the 16-bit integers of an NNUE file.
std::vector<std::int16_t> quantised(const NetworkParameters& model);

/// Returns the hidden layer's width for the contents of an NNUE file, or zero if no network has
/// that size.
int width_of(std::span<const std::int16_t> numbers);

} // namespace heatmate::tuning
