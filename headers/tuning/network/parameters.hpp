#pragma once

#include "core/random.hpp"
#include "engine/network.hpp"
#include "tuning/simd_vector.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::tuning {

/// The trainer splits the hidden layer into slices of this many neurons.
inline constexpr int slice_width = 64;

/// One row of the weight matrix within a slice of the hidden layer: a float for each neuron.
using SliceRow = FloatVector<slice_width>;
/// A float for each neuron of the first dense layer.
using FirstRow = FloatVector<engine::network::first_width>;
/// The weights that lead from each neuron of a slice to one output bucket's first dense layer.
using OutgoingWeights = std::array<FirstRow, slice_width>;

/// All weights into and out of one slice of the hidden layer. A slice fits into the processor's
/// cache, so the trainer works through one slice at a time.
struct HiddenSlice {
    /// In the row order of the NNUE file.
    std::array<SliceRow, engine::network::rows> incoming;
    /// For each output bucket: as the side to move's neurons, then as the opponent's.
    std::array<OutgoingWeights, 2 * engine::network::outputs> outgoing;
};

using DenseParameters = engine::network::DenseLayers<FloatVector>;
using DenseBuckets = std::array<DenseParameters, engine::network::outputs>;

/// Calls `visit` with the same row of each of several `DenseLayers`, for all rows in turn.
template <typename Visitor, typename... Layers>
void for_each_row(const Visitor& visit, Layers&... layers) {
    visit(layers.first_biases...);
    for (int neuron = 0; neuron < engine::network::first_width; ++neuron)
        for (const int sign : {0, 1})
            visit(layers.second_weights[neuron][sign]...);
    visit(layers.second_biases...);
    visit(layers.output_weights...);
}

/// A float for each NNUE parameter: the weight itself, its gradient, or one of Adam's running
/// means.
struct NetworkParameters {
    explicit NetworkParameters(int width) : slices(width / slice_width) {}

    int width() const { return static_cast<int>(slices.size()) * slice_width; }

    std::vector<HiddenSlice> slices;
    DenseBuckets dense{};
};

/// A weight as the NNUE file stores it: a whole number, of which `scale` stands for 1.0.
inline float quantised_weight(float weight, int scale) {
    return std::nearbyint(weight * static_cast<float>(scale));
}

/// Returns the NNUE weights that training starts from. `start` is the contents of a network file,
/// which may be empty or narrower than `width`. The neurons that it lacks get random incoming
/// weights and no outgoing ones, so the new network scores as `start` does.
NetworkParameters initial_model(int width, std::string_view start, Seed seed);

/// Quantises a whole network, and returns the contents of its file.
std::string quantised(const NetworkParameters& model);

/// Returns the hidden layer's width for the contents of an NNUE file, or zero if no network has
/// that size.
int width_of(std::string_view file);

} // namespace heatmate::tuning
