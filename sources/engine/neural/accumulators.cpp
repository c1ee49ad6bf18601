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
    Rows rows() const { return {rows_.data(), size_}; }

private:
    std::array<const Row*, square_count> rows_;
    std::size_t size_ = 0;
};

} // namespace

Accumulators::Accumulators(const Kernel& kernel) : kernel_(kernel) {
    memories_.fill({.sums = compiled_weights.rows[bias_row]});
}

int Accumulators::evaluate(const Position& position) {
    const int output = output_for(position.men().count());
    const std::int64_t total = kernel_.weigh(
        sums_of(position, position.us()), sums_of(position, position.them()),
        std::span(compiled_weights.rows).subspan(first_row_of_output(output)).first<2>());
    return static_cast<int>(total * centipawns_per_unit / weighed_one) +
           compiled_weights.output_biases[output];
}

const Row& Accumulators::sums_of(const Position& position, Color side) {
    const Viewpoint view(side, position.king(side));
    Memory& memory = memories_[view.index()];
    const Bitboard occupied_before = memory.colors[Color::white] | memory.colors[Color::black];
    Bitboard changed;
    for (const Color color : both_colors)
        changed |= std::exchange(memory.colors[color], position.men(color)) ^ position.men(color);
    for (const PieceKind kind : all_kinds)
        changed |= std::exchange(memory.kinds[kind], position.men(kind)) ^ position.men(kind);

    RowList removed;
    for (const Square square : changed& occupied_before)
        removed.add(memory.inputs[square]);
    RowList added;
    for (const Square square : changed& position.men()) {
        const Color color = position.men(Color::black).has(square) ? Color::black : Color::white;
        memory.inputs[square] =
            static_cast<std::uint16_t>(view.input_for({color, position.kind_on(square)}, square));
        added.add(memory.inputs[square]);
    }
    kernel_.update(memory.sums, added.rows(), removed.rows());
    return memory.sums;
}

Score score_of(const Setup& setup) {
    return Score::of_centipawns(Accumulators().evaluate(Position(setup)))
        .seen_by(setup.side_to_move);
}

std::string_view kernel_name() {
    return usable_kernels().front().name;
}

} // namespace heatmate::engine::network
