#pragma once

#include "engine/eval/survey.hpp"

#include <algorithm>

namespace heatmate::engine {

/// Scores what follows from both sides' attacks together: threats, space and passed pawns' paths.
template <Color Us, typename Ledger>
class ControlTerms {
public:
    ControlTerms(Ledger& ledger, const Position& position, const Survey& survey)
        : ledger_(ledger), position_(position), ours_(survey[Us]), theirs_(survey[them]),
          has_move_(one_if(position.us() == Us)),
          firmly_theirs_(theirs_.by_kind[PieceKind::pawn] | theirs_.twice.without(ours_.twice)) {}

    void score(Bitboard passers) {
        score_attacked_men();
        score_pawn_pushes();
        score_space();
        if (const Bitboard queens = position_.men(them, PieceKind::queen); queens.any())
            score_harassment(queens.first());
        for (const Square pawn : passers& position_.men(Us))
            score_passer(pawn);
    }

private:
    static constexpr Color them = opposite(Us);

    void score_attacked_men() {
        const Bitboard targets =
            position_.men(them).without(position_.men(PieceKind::king)) & ours_.all;
        for (const Square square : targets) {
            const int first_row =
                (2 * has_move_ + one_if(firmly_theirs_.has(square))) * int{all_kinds.size()};
            for (const PieceKind attacker : all_kinds)
                ledger_.add(Us,
                            {Feature::attacked_man, first_row + index_of(attacker),
                             index_of(position_.kind_on(square))},
                            one_if(ours_.by_kind[attacker].has(square)));
        }
        const Bitboard hanging = targets.without(theirs_.all);
        ledger_.add(Us, {Feature::hanging, has_move_, 0},
                    (hanging & position_.men(PieceKind::pawn)).count());
        ledger_.add(Us, {Feature::hanging, has_move_, 1},
                    hanging.without(position_.men(PieceKind::pawn)).count());
    }

    void score_pawn_pushes() {
        Bitboard pushes = ahead_of(position_.men(Us, PieceKind::pawn), Us).without(position_.men());
        pushes |= ahead_of(pushes & squares_of(Rank::third, Us), Us).without(position_.men());
        pushes &= (ours_.all | ~theirs_.all).without(theirs_.by_kind[PieceKind::pawn]);
        ledger_.add(Us, Feature::free_pawns, pushes.count());
        ledger_.add(Us, {Feature::pawn_push_threat, has_move_},
                    (pawn_attacks(pushes, Us) & position_.pieces(them)).count());
    }

    void score_space() {
        constexpr Bitboard middle_files = beside(squares_of(File::d) | squares_of(File::e));
        const Bitboard behind =
            all_ahead_of(position_.men(Us, PieceKind::pawn), them) & middle_files;
        ledger_.add(Us, {Feature::space, std::min(position_.pieces(Us).count(), 7)},
                    behind.without(theirs_.all).count());
        ledger_.add(Us, Feature::contested_squares,
                    (ours_.all & theirs_.all).without(firmly_theirs_).count());
    }

    void score_harassment(Square queen) {
        const Bitboard safe = ~(firmly_theirs_ | position_.men(Us, PieceKind::pawn));
        for (const PieceKind kind : {PieceKind::knight, PieceKind::bishop, PieceKind::rook}) {
            const Bitboard backed = kind == PieceKind::knight ? everywhere : ours_.twice;
            const Bitboard posts =
                attacks_of(kind, queen, position_.men()) & ours_.by_kind[kind] & safe & backed;
            ledger_.add(Us, {Feature::queen_harassed, has_move_, piece_number(kind)},
                        posts.count());
        }
    }

    void score_passer(Square pawn) {
        const int rank = rank_from(Us, pawn);
        const Bitboard next = ahead_of(pawn, Us);
        const Bitboard path = all_ahead_of(pawn, Us);
        ledger_.add(Us, {Feature::passer,
                         2 * one_if(next.meets(position_.men())) + one_if(next.meets(theirs_.all)),
                         rank});
        ledger_.add(Us, {Feature::passer_clear_path, 0, rank},
                    one_if(!path.meets(theirs_.all | position_.men(them))));
        ledger_.add(Us, {Feature::passer_clear_path, 1, rank}, one_if(next.meets(ours_.all)));
        const Bitboard behind = attacks_along(Axis::file, pawn, position_.men()).without(path) &
                                position_.straight_sliders();
        if (behind.any())
            ledger_.add(
                Us, {Feature::passer_rook_behind, one_if(behind.meets(position_.men(them))), rank});
        const Square goal = Square(pawn.file(), Rank::eighth).seen_by(Us);
        if (position_.pieces(them).none() &&
            std::min(path.count(), 5) < distance(position_.king(them), goal) - 1 + has_move_)
            ledger_.add(Us, Feature::passer_unstoppable);
    }

    Ledger& ledger_;
    const Position& position_;
    const Reach& ours_;
    const Reach& theirs_;
    int has_move_;
    Bitboard firmly_theirs_;
};

} // namespace heatmate::engine
