#pragma once

#include "engine/eval/survey.hpp"

#include <algorithm>
#include <array>

namespace heatmate::engine {

/// The three files of a king's zone.
inline constexpr auto flanks = [] {
    BySquare<Bitboard> table{};
    for (const Square king : all_squares)
        for (const Square square : king_zones[king])
            table[king] |= squares_of(square.file());
    return table;
}();

/// A single rook or minor piece is no attack.
inline bool can_attack_king(const Position& position, Color side) {
    return position.pieces(side).several() || position.men(side, PieceKind::queen).any();
}

/// Scores one side's attack on the other's king. Danger grows faster than the sum of its parts, so
/// most tables here have a row for each number of attackers, with a queen and without.
template <Color Us, typename Ledger>
class KingTerms {
public:
    KingTerms(Ledger& ledger, const Position& position, const Survey& survey)
        : ledger_(ledger), position_(position), ours_(survey[Us]), theirs_(survey[them]),
          king_(position.king(them)), has_queen_(one_if(position.men(Us, PieceKind::queen).any())),
          force_(4 * has_queen_ + std::min(ours_.zone_attackers, 3)),
          holes_(ours_.all.without(theirs_.twice) &
                 (~theirs_.all | theirs_.by_kind[PieceKind::king] |
                  theirs_.by_kind[PieceKind::queen])) {}

    void score() {
        const int holes = std::min((holes_ & ours_.target_zone).count(), 5);
        const int checks = score_checks();
        int pressure = holes + 2 * checks + ours_.zone_attackers;
        for (const PieceKind kind : piece_kinds) {
            ledger_.add(Us, {Feature::zone_attacks, force_, piece_number(kind)},
                        ours_.zone_attacks[kind]);
            pressure += ours_.zone_attacks[kind];
        }
        ledger_.add(Us, {Feature::zone_pressure, has_queen_, std::min(pressure, 19)});
        ledger_.add(Us, {Feature::weak_zone, has_queen_, holes});
        const Bitboard flights = king_table[king_].without(position_.men(them) | ours_.all);
        ledger_.add(Us, {Feature::king_flights, one_if(checks > 0), std::min(flights.count(), 5)});
        score_flank();
        score_masked_sliders();
    }

private:
    static constexpr Color them = opposite(Us);

    /// Returns how many kinds of piece can check safely.
    int score_checks() {
        const Bitboard occupied = position_.men().without(position_.men(them, PieceKind::queen));
        const Bitboard diagonals = bishop_attacks(king_, occupied);
        const Bitboard straights = rook_attacks(king_, occupied);
        const std::array from{knight_table[king_], diagonals, straights, diagonals | straights};
        const Bitboard safe = ~theirs_.all | (holes_ & ours_.twice);
        int safe_kinds = 0;
        for (const PieceKind kind : piece_kinds) {
            const int number = piece_number(kind);
            const Bitboard checks = (from[number] & ours_.by_kind[kind]).without(position_.men(Us));
            ledger_.add(Us, {Feature::safe_check, force_, number},
                        std::min((checks & safe).count(), 2));
            ledger_.add(Us, {Feature::risky_check, has_queen_, number},
                        checks.without(safe).count());
            safe_kinds += one_if(checks.meets(safe));
        }
        ledger_.add(them, {Feature::king_lines, has_queen_,
                           std::min(from.back().without(position_.men(them)).count(), 15)});
        return safe_kinds;
    }

    void score_flank() {
        constexpr Bitboard their_camp = all_ahead_of(squares_of(Rank::third, Us), Us);
        const Bitboard flank = flanks[king_] & their_camp;
        const int attacks = (flank & ours_.all).count() + (flank & ours_.twice).count();
        ledger_.add(Us, {Feature::flank_attacks, has_queen_, std::min(attacks / 2, 11)});
        ledger_.add(them, {Feature::flank_defence, has_queen_}, (flank & theirs_.all).count());
    }

    /// Pins, and checks that wait to be discovered.
    void score_masked_sliders() {
        const Bitboard sliders = (bishop_attacks(king_, {}) & position_.diagonal_sliders()) |
                                 (rook_attacks(king_, {}) & position_.straight_sliders());
        for (const Square slider : sliders& position_.men(Us)) {
            const Bitboard masks = squares_between(king_, slider) & position_.men();
            if (masks.count() == 1)
                ledger_.add(Us,
                            {Feature::aligned_with_king, one_if(masks.meets(position_.men(them))),
                             index_of(position_.kind_on(masks.first()))});
        }
    }

    Ledger& ledger_;
    const Position& position_;
    const Reach& ours_;
    const Reach& theirs_;
    Square king_;
    /// Both are rows of tables: 1 or 0; and up to three attackers, four rows on with a queen.
    int has_queen_;
    int force_;
    /// What we attack and they hold at most once, with the king or the queen.
    Bitboard holes_;
};

} // namespace heatmate::engine
