#pragma once

#include "engine/eval/attack_maps.hpp"

#include <algorithm>

namespace heatmate::engine {

/// The evaluation terms that need both sides' attack maps: threats, space and the paths of passed
/// pawns.
template <Color Us, typename ScoreSink>
class BoardControlTerms {
public:
    BoardControlTerms(ScoreSink& sink, const Position& position, const AttackMaps& attack_maps)
        : sink_(sink), position_(position), ours_(attack_maps[Us]), theirs_(attack_maps[them]),
          has_move_(one_if(position.us() == Us)),
          firmly_theirs_(theirs_.by_kind[PieceKind::pawn] | theirs_.twice.without(ours_.twice)) {}

    void score(Bitboard passers) {
        score_attacked_pieces();
        score_pawn_pushes();
        score_space();
        if (const Bitboard queens = position_.pieces(them, PieceKind::queen); queens.any())
            score_queen_threats(queens.first());
        for (const Square pawn : passers& position_.pieces(Us))
            score_passer(pawn);
    }

private:
    static constexpr Color them = opposite(Us);

    void score_attacked_pieces() {
        const Bitboard targets =
            position_.pieces(them).without(position_.pieces(PieceKind::king)) & ours_.all;
        for (const Square square : targets) {
            const int first_row =
                (2 * has_move_ + one_if(firmly_theirs_.has(square))) * int{all_kinds.size()};
            for (const PieceKind attacker : all_kinds)
                sink_.add(Us,
                          {EvalFeature::attacked_piece, first_row + index_of(attacker),
                           index_of(position_.kind_on(square))},
                          one_if(ours_.by_kind[attacker].has(square)));
        }
        const Bitboard hanging = targets.without(theirs_.all);
        sink_.add(Us, {EvalFeature::hanging, has_move_, 0},
                  (hanging & position_.pieces(PieceKind::pawn)).count());
        sink_.add(Us, {EvalFeature::hanging, has_move_, 1},
                  hanging.without(position_.pieces(PieceKind::pawn)).count());
    }

    void score_pawn_pushes() {
        Bitboard pushes =
            ahead_of(position_.pieces(Us, PieceKind::pawn), Us).without(position_.pieces());
        pushes |= ahead_of(pushes & squares_of(Rank::third, Us), Us).without(position_.pieces());
        pushes &= (ours_.all | ~theirs_.all).without(theirs_.by_kind[PieceKind::pawn]);
        sink_.add(Us, EvalFeature::free_pawns, pushes.count());
        sink_.add(Us, {EvalFeature::pawn_push_threat, has_move_},
                  (pawn_attacks(pushes, Us) & position_.minors_and_majors(them)).count());
    }

    void score_space() {
        constexpr Bitboard middle_files = beside(squares_of(File::d) | squares_of(File::e));
        const Bitboard behind =
            all_ahead_of(position_.pieces(Us, PieceKind::pawn), them) & middle_files;
        sink_.add(Us, {EvalFeature::space, std::min(position_.minors_and_majors(Us).count(), 7)},
                  behind.without(theirs_.all).count());
        sink_.add(Us, EvalFeature::contested_squares,
                  (ours_.all & theirs_.all).without(firmly_theirs_).count());
    }

    void score_queen_threats(Square queen) {
        const Bitboard safe = ~(firmly_theirs_ | position_.pieces(Us, PieceKind::pawn));
        for (const PieceKind kind : {PieceKind::knight, PieceKind::bishop, PieceKind::rook}) {
            const Bitboard backed = kind == PieceKind::knight ? everywhere : ours_.twice;
            const Bitboard posts =
                attacks_of(kind, queen, position_.pieces()) & ours_.by_kind[kind] & safe & backed;
            sink_.add(Us, {EvalFeature::queen_harassed, has_move_, piece_number(kind)},
                      posts.count());
        }
    }

    void score_passer(Square pawn) {
        const int rank = rank_from(Us, pawn);
        const Bitboard next = ahead_of(pawn, Us);
        const Bitboard path = all_ahead_of(pawn, Us);
        sink_.add(Us, {EvalFeature::passer,
                       2 * one_if(next.intersects(position_.pieces())) +
                           one_if(next.intersects(theirs_.all)),
                       rank});
        sink_.add(Us, {EvalFeature::passer_clear_path, 0, rank},
                  one_if(!path.intersects(theirs_.all | position_.pieces(them))));
        sink_.add(Us, {EvalFeature::passer_clear_path, 1, rank},
                  one_if(next.intersects(ours_.all)));
        const Bitboard behind =
            attacks_along(SlidingLine::file, pawn, position_.pieces()).without(path) &
            position_.straight_sliders();
        if (behind.any())
            sink_.add(Us, {EvalFeature::passer_rook_behind,
                           one_if(behind.intersects(position_.pieces(them))), rank});
        const Square goal = Square(pawn.file(), Rank::eighth).seen_by(Us);
        if (position_.minors_and_majors(them).none() &&
            std::min(path.count(), 5) < distance(position_.king(them), goal) - 1 + has_move_)
            sink_.add(Us, EvalFeature::passer_unstoppable);
    }

    ScoreSink& sink_;
    const Position& position_;
    const SideAttacks& ours_;
    const SideAttacks& theirs_;
    int has_move_;
    Bitboard firmly_theirs_;
};

} // namespace heatmate::engine
