#include "engine/neural/accumulators.hpp"

#include "engine/network.hpp"
#include "engine/neural/weights.hpp"
#include "engine/one_if.hpp"

#include <cstddef>
#include <utility>

namespace heatmate::engine::network {

namespace {

/// The rows of some men, as each side sees them.
class RowList {
public:
    explicit RowList(const ByColor<Viewpoint>& views) : views_(views) {}

    void add(Man man, Square square) {
        for (const Color side : both_colors)
            rows_[side][size_] = &compiled_weights.rows[views_[side].input_for(man, square)];
        ++size_;
    }
    Rows of(Color side) const { return {rows_[side].data(), size_}; }

private:
    ByColor<Viewpoint> views_;
    ByColor<std::array<const Row*, square_count>> rows_;
    std::size_t size_ = 0;
};

} // namespace

Accumulators::Accumulators(const Kernel& kernel) : kernel_(kernel) {
    const Row& biases = compiled_weights.rows[bias_row];
    memories_.fill({.sums = {biases, biases}});
}

int Accumulators::evaluate(const Position& position) {
    const ByColor<Row>& sums = caught_up_with(position).sums;
    const int output = output_for(position.men().count());
    const std::int64_t total = kernel_.weigh(
        sums[position.us()], sums[position.them()],
        std::span(compiled_weights.rows).subspan(first_row_of_output(output)).first<2>());
    return static_cast<int>(total * centipawns_per_unit / (hidden_one * hidden_one * output_one)) +
           compiled_weights.output_biases[output];
}

const Accumulators::Memory& Accumulators::caught_up_with(const Position& position) {
    const ByColor<Viewpoint> views{Viewpoint(Color::white, position.king(Color::white)),
                                   Viewpoint(Color::black, position.king(Color::black))};
    Memory& memory = memories_[one_if(views[Color::white].is_mirrored()) +
                               2 * one_if(views[Color::black].is_mirrored())];
    const Bitboard occupied_before = memory.colors[Color::white] | memory.colors[Color::black];
    Bitboard changed;
    for (const Color color : both_colors)
        changed |= std::exchange(memory.colors[color], position.men(color)) ^ position.men(color);
    for (const PieceKind kind : all_kinds)
        changed |= std::exchange(memory.kinds[kind], position.men(kind)) ^ position.men(kind);

    RowList removed(views);
    for (const Square square : changed& occupied_before)
        removed.add(memory.men[square], square);
    RowList added(views);
    for (const Square square : changed& position.men()) {
        const Color color = position.men(Color::black).has(square) ? Color::black : Color::white;
        memory.men[square] = {color, position.kind_on(square)};
        added.add(memory.men[square], square);
    }
    for (const Color side : both_colors)
        kernel_.update(memory.sums[side], added.of(side), removed.of(side));
    return memory;
}

Score score_of(const Setup& setup) {
    return Score::of_centipawns(Accumulators().evaluate(Position(setup)))
        .seen_by(setup.side_to_move);
}

std::string_view kernel_name() {
    return usable_kernels().front().name;
}

} // namespace heatmate::engine::network
