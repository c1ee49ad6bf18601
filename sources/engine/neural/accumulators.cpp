#include "engine/neural/accumulators.hpp"

#include "engine/network.hpp"
#include "engine/neural/weights.hpp"

#include <cstddef>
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

} // namespace

Accumulators::Accumulators(const SimdKernel& kernel) : kernel_(kernel) {
    cache_.fill({.sums = compiled_weights.rows[bias_row]});
}

int Accumulators::evaluate(const Position& position) {
    const int output = output_for(position.pieces().count());
    const std::int64_t total = kernel_.weigh(
        sums_of(position, position.us()), sums_of(position, position.them()),
        std::span(compiled_weights.rows).subspan(first_row_of_output(output)).first<2>());
    return static_cast<int>(total * centipawns_per_unit / output_sum_scale) +
           compiled_weights.output_biases[output];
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
