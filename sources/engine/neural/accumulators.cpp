#include "engine/neural/accumulators.hpp"

#include "engine/network.hpp"
#include "engine/neural/weights.hpp"
#include "engine/one_if.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <limits>
#include <utility>

namespace heatmate::engine::network {

namespace {

/// The weights of some inputs.
class RowList {
public:
    void add(int input) { rows_[size_++] = &compiled_weights.rows[input]; }
    NeuronRows rows() const { return {rows_.data(), size_}; }

private:
    std::array<const NeuronRow*, square_count> rows_;
    std::size_t size_ = 0;
};

/// The rest of the network, from the first dense layer's sums to centipawns. Its neurons have 16
/// bits, so that a vector instruction does many, and the scales leave room for their values.
int score_from(const FirstSums& first_sums, const DenseLayers<IntegerRow>& layers) {
    constexpr int first_scale = 2048;
    constexpr int second_scale = first_scale * dense_scale >> 16;
    constexpr int largest = std::numeric_limits<std::int16_t>::max();

    std::array<std::int16_t, first_width> sizes;
    std::array<int, first_width> signs;
    for (int neuron = 0; neuron < first_width; ++neuron) {
        const int sum = first_sums[neuron] + layers.first_biases.values[neuron];
        sizes[neuron] = static_cast<std::int16_t>(
            std::min(std::abs(sum) / (dense_scale / first_scale), largest));
        signs[neuron] = one_if(sum < 0);
    }

    // Each product below is rounded down, which loses a half on average.
    std::array<std::int16_t, second_width> second;
    for (int neuron = 0; neuron < second_width; ++neuron)
        second[neuron] = static_cast<std::int16_t>(
            layers.second_biases.values[neuron] / (dense_scale / second_scale) + first_width / 2);
        // Unrolled, or GCC merges the two loops and vectorises neither.
#pragma GCC unroll 16
    for (int from = 0; from < first_width; ++from) {
        const auto& weights = layers.second_weights[from][signs[from]].values;
        for (int neuron = 0; neuron < second_width; ++neuron)
            second[neuron] =
                static_cast<std::int16_t>(second[neuron] + (sizes[from] * weights[neuron] >> 16));
    }

    int total = 0;
    for (int neuron = 0; neuron < second_width; ++neuron)
        total += std::max<std::int16_t>(second[neuron], 0) * layers.output_weights.values[neuron] /
                 second_scale;
    return static_cast<int>(std::int64_t{total} * centipawns_per_unit / dense_scale);
}

} // namespace

Accumulators::Accumulators(const SimdKernel& kernel) : kernel_(kernel) {
    cache_.fill({.sums = compiled_weights.rows[bias_row]});
}

int Accumulators::evaluate(const Position& position) {
    const int output = output_for(position.pieces().count());
    return score_from(kernel_.weigh(sums_of(position, position.us()),
                                    sums_of(position, position.them()),
                                    compiled_weights.first_weights[output]),
                      compiled_weights.dense_layers[output]);
}

const NeuronRow& Accumulators::sums_of(const Position& position, Color side) {
    const Perspective view(side, position.king(side));
    CachedAccumulator& cached = cache_[view.index()];
    const Bitboard occupied_before = cached.colors[Color::white] | cached.colors[Color::black];
    Bitboard changed;
    for (const Color color : both_colors)
        changed |=
            std::exchange(cached.colors[color], position.pieces(color)) ^ position.pieces(color);
    for (const PieceKind kind : all_kinds)
        changed |= std::exchange(cached.kinds[kind], position.pieces(kind)) ^ position.pieces(kind);

    RowList removed;
    for (const Square square : changed& occupied_before)
        removed.add(cached.inputs[square]);
    RowList added;
    for (const Square square : changed& position.pieces()) {
        const Color color = position.pieces(Color::black).has(square) ? Color::black : Color::white;
        cached.inputs[square] =
            static_cast<std::uint16_t>(view.input_for({color, position.kind_on(square)}, square));
        added.add(cached.inputs[square]);
    }
    kernel_.update(cached.sums, added.rows(), removed.rows());
    return cached.sums;
}

Score score_of(const PositionSetup& setup) {
    return Score::of_centipawns(Accumulators().evaluate(Position(setup)))
        .seen_by(setup.side_to_move);
}

std::string_view kernel_name() {
    return usable_kernels().front().name;
}

} // namespace heatmate::engine::network
