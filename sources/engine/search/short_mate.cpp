#include "engine/search/short_mate.hpp"

#include "engine/board/move_generator.hpp"

namespace heatmate::engine {

namespace {

template <typename Test>
bool any_move(const Position& position, const Test& passes) {
    bool has_passed = false;
    const auto visit = [&](PackedMove move) { has_passed = has_passed || passes(move); };
    for_each_move<Scope::noisy>(position, visit);
    if (!has_passed)
        for_each_move<Scope::quiet>(position, visit);
    return has_passed;
}

bool is_mated_within(const Position& position, int moves) {
    if (count_moves(position) == 0)
        return position.in_check();
    return moves > 0 && !any_move(position, [&](PackedMove move) {
               return !mates_within(position.after(move), moves);
           });
}

/// A cheap test that no checking move fails.
bool may_check(const Position& position, PackedMove move) {
    const Bitboard king_lines =
        attacks_of(PieceKind::queen, position.king(position.them()), position.men());
    return move.kind() != PackedMove::Kind::plain || king_lines.has(move.from()) ||
           position.checks_directly(move);
}

} // namespace

bool mates_within(const Position& position, int moves) {
    return any_move(position, [&](PackedMove move) {
        return (moves > 1 || may_check(position, move)) &&
               is_mated_within(position.after(move), moves - 1);
    });
}

bool is_threatened_with_mate(const Position& position) {
    const Bitboard around_king = king_table[position.king(position.us())];
    const Bitboard flights = around_king.without(position.threats() | position.men(position.us()));
    return around_king.meets(position.threats()) && !flights.several() &&
           mates_within(position.after_pass(), 1);
}

} // namespace heatmate::engine
