#pragma once

#include "engine/eval/attack_maps.hpp"

#include <algorithm>
#include <array>

namespace heatmate::engine {

/// For each king square, the three files of the king's zone.
inline constexpr auto flanks = [] {
    BySquare<Bitboard> table{};
    for (const Square king : all_squares)
        for (const Square square : king_zones[king])
            table[king] |= squares_of(square.file());
    return table;
}();

/// Whether a side has enough material for a king attack: a queen, or at least two pieces other than
/// pawns.
inline bool can_attack_king(const Position& position, Color side) {
    return position.minors_and_majors(side).several() ||
           position.pieces(side, PieceKind::queen).any();
}

/// Scores one side's attack on the enemy king. King danger grows faster than the sum of its parts,
/// so most weight tables here have a row for each number of attackers, with and without a queen.
template <Color Us, typename ScoreSink>
class KingSafetyTerms {
public:
    KingSafetyTerms(ScoreSink& sink, const Position& position, const AttackMaps& attack_maps)
        : sink_(sink), position_(position), ours_(attack_maps[Us]), theirs_(attack_maps[them]),
          king_(position.king(them)),
          has_queen_(one_if(position.pieces(Us, PieceKind::queen).any())),
          attacker_row_(4 * has_queen_ + std::min(ours_.zone_attackers, 3)),
          weak_squares_(ours_.all.without(theirs_.twice) &
                        (~theirs_.all | theirs_.by_kind[PieceKind::king] |
                         theirs_.by_kind[PieceKind::queen])) {}

    void score() {
        const int holes = std::min((weak_squares_ & ours_.target_zone).count(), 5);
        const int checks = score_checks();
        int pressure = holes + 2 * checks + ours_.zone_attackers;
        for (const PieceKind kind : piece_kinds) {
            sink_.add(Us, {EvalFeature::zone_attacks, attacker_row_, piece_number(kind)},
                      ours_.zone_attacks[kind]);
            pressure += ours_.zone_attacks[kind];
        }
        sink_.add(Us, {EvalFeature::zone_pressure, has_queen_, std::min(pressure, 19)});
        sink_.add(Us, {EvalFeature::weak_zone, has_queen_, holes});
        const Bitboard flights = king_table[king_].without(position_.pieces(them) | ours_.all);
        sink_.add(Us,
                  {EvalFeature::king_flights, one_if(checks > 0), std::min(flights.count(), 5)});
        score_flank();
        score_pins_and_discoveries();
    }

private:
    static constexpr Color them = opposite(Us);

    /// Scores the possible checks, and returns how many kinds of piece can give a safe check.
    int score_checks() {
        const Bitboard occupied =
            position_.pieces().without(position_.pieces(them, PieceKind::queen));
        const Bitboard diagonals = bishop_attacks(king_, occupied);
        const Bitboard straights = rook_attacks(king_, occupied);
        const std::array from{knight_table[king_], diagonals, straights, diagonals | straights};
        const Bitboard safe = ~theirs_.all | (weak_squares_ & ours_.twice);
        int safe_kinds = 0;
        for (const PieceKind kind : piece_kinds) {
            const int number = piece_number(kind);
            const Bitboard checks =
                (from[number] & ours_.by_kind[kind]).without(position_.pieces(Us));
            sink_.add(Us, {EvalFeature::safe_check, attacker_row_, number},
                      std::min((checks & safe).count(), 2));
            sink_.add(Us, {EvalFeature::risky_check, has_queen_, number},
                      checks.without(safe).count());
            safe_kinds += one_if(checks.intersects(safe));
        }
        sink_.add(them, {EvalFeature::king_lines, has_queen_,
                         std::min(from.back().without(position_.pieces(them)).count(), 15)});
        return safe_kinds;
    }

    void score_flank() {
        constexpr Bitboard their_camp = all_ahead_of(squares_of(Rank::third, Us), Us);
        const Bitboard flank = flanks[king_] & their_camp;
        const int attacks = (flank & ours_.all).count() + (flank & ours_.twice).count();
        sink_.add(Us, {EvalFeature::flank_attacks, has_queen_, std::min(attacks / 2, 11)});
        sink_.add(them, {EvalFeature::flank_defence, has_queen_}, (flank & theirs_.all).count());
    }

    /// Scores pins against the enemy king, and possible discovered checks.
    void score_pins_and_discoveries() {
        const Bitboard sliders = (bishop_attacks(king_, {}) & position_.diagonal_sliders()) |
                                 (rook_attacks(king_, {}) & position_.straight_sliders());
        for (const Square slider : sliders& position_.pieces(Us)) {
            const Bitboard masks = squares_between(king_, slider) & position_.pieces();
            if (masks.count() == 1)
                sink_.add(Us, {EvalFeature::aligned_with_king,
                               one_if(masks.intersects(position_.pieces(them))),
                               index_of(position_.kind_on(masks.first()))});
        }
    }

    ScoreSink& sink_;
    const Position& position_;
    const SideAttacks& ours_;
    const SideAttacks& theirs_;
    Square king_;
    /// Row indices into the weight tables. `has_queen_` is 1 or 0. `attacker_row_` is the number of
    /// attackers of the king zone, up to three, plus four if we have a queen.
    int has_queen_;
    int attacker_row_;
    /// The weak squares: those that we attack and the enemy defends at most once, and only with the
    /// king or the queen.
    Bitboard weak_squares_;
};

} // namespace heatmate::engine
