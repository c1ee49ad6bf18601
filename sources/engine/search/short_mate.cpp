#include "engine/search/short_mate.hpp"

#include "engine/board/move_generator.hpp"

namespace heatmate::engine {

namespace {

template <typename Test>
bool any_move(const Position& position, const Test& passes) {
    bool has_passed = false;
    const auto visit = [&](PackedMove move) { has_passed = has_passed || passes(move); };
    for_each_move<MoveGenType::noisy>(position, visit);
    if (!has_passed)
        for_each_move<MoveGenType::quiet>(position, visit);
    return has_passed;
}

bool is_mated_within(const Position& position, int moves) {
    if (count_moves(position) == 0)
        return position.in_check();
    return moves > 0 && !any_move(position, [&](PackedMove move) {
               return !mates_within(position.after(move), moves);
           });
}

/// A sink for the move generator that plays only the moves that may check.
class MateFinder {
public:
    explicit MateFinder(const Position& position)
        : position_(position), checks_(position.checking_squares()) {
        // Whatever stands between a slider and the king may uncover a check.
        const Square king = position.king(position.them());
        const Bitboard sliders = (bishop_attacks(king, {}) & position.diagonal_sliders()) |
                                 (rook_attacks(king, {}) & position.straight_sliders());
        for (const Square slider : sliders& position.pieces(position.us()))
            if (const Bitboard masks = squares_between(king, slider) & position.pieces();
                !masks.several())
                masks_ |= masks;
    }

    bool has_found() const { return has_found_; }

    void add(Square from, Bitboard targets, PackedMove::MoveKind kind) {
        if (kind <= PackedMove::MoveKind::double_step && !masks_.has(from))
            targets &= checks_[position_.kind_on(from)];
        for (const Square to : targets)
            try_move({from, to, kind});
    }
    void add_pawns(Bitboard targets, int step, PackedMove::MoveKind kind) {
        if (kind <= PackedMove::MoveKind::double_step &&
            !masks_.intersects(position_.pieces(position_.us(), PieceKind::pawn)))
            targets &= checks_[PieceKind::pawn];
        for (const Square to : targets)
            try_move({Square(to.index() - step), to, kind});
    }

private:
    void try_move(PackedMove move) {
        has_found_ = has_found_ || is_mated_within(position_.after(move), 0);
    }

    const Position& position_;
    ByKind<Bitboard> checks_;
    Bitboard masks_;
    bool has_found_ = false;
};

bool mates_at_once(const Position& position) {
    MateFinder finder(position);
    generate_into<MoveGenType::all>(finder, position);
    return finder.has_found();
}

} // namespace

bool mates_within(const Position& position, int moves) {
    if (moves == 1)
        return mates_at_once(position);
    return any_move(position, [&](PackedMove move) {
        return is_mated_within(position.after(move), moves - 1);
    });
}

bool is_threatened_with_mate(const Position& position) {
    const Bitboard around_king = king_table[position.king(position.us())];
    const Bitboard flights =
        around_king.without(position.threats() | position.pieces(position.us()));
    return around_king.intersects(position.threats()) && !flights.several() &&
           mates_within(position.after_null_move(), 1);
}

} // namespace heatmate::engine
