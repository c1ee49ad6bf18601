#pragma once

#include "engine/eval/attack_maps.hpp"

#include <algorithm>

namespace heatmate::engine {

// The pawn evaluation terms depend only on the pawns and the kings, so their sum can be cached in
// the pawn hash table.

template <Color Us, typename ScoreSink>
void score_pawn(ScoreSink& sink, Square pawn, Bitboard ours, Bitboard theirs) {
    const int rank = rank_from(Us, pawn);
    const Bitboard path = all_ahead_of(pawn, Us);
    const int opposed = one_if(path.intersects(theirs));
    const Bitboard neighbours = ours & beside(squares_of(pawn.file()));
    const Bitboard supporters = ours & pawn_attacks(pawn, opposite(Us));
    const Bitboard abreast = ours & beside(pawn);
    const Bitboard guards = theirs & pawn_attacks(ahead_of(pawn, Us), Us);

    if (neighbours.none())
        sink.add(Us, {EvalFeature::isolated, opposed, files_from_edge(pawn)});
    else if (neighbours.without(beside(path)).none() &&
             (guards.any() || ahead_of(pawn, Us).intersects(theirs)))
        sink.add(Us, {EvalFeature::backward, opposed, rank});
    if (path.intersects(ours))
        sink.add(Us, {EvalFeature::doubled, one_if(neighbours.none()), files_from_edge(pawn)});
    sink.add(Us, {EvalFeature::supported, opposed, rank}, supporters.count());
    sink.add(Us, {EvalFeature::phalanx, opposed, rank}, one_if(abreast.any()));

    const Bitboard sentries = theirs & beside(path);
    const Bitboard levers = theirs & pawn_attacks(pawn, Us);
    if (opposed == 0 && sentries.any() && sentries == (levers | guards) &&
        abreast.count() >= guards.count())
        sink.add(Us, {EvalFeature::candidate, one_if(supporters.any()), rank});
}

template <Color Us, typename ScoreSink>
void score_passer_and_kings(ScoreSink& sink, const Position& position, Square pawn) {
    const int rank = rank_from(Us, pawn);
    const Square next = ahead_of(pawn, Us).first();
    sink.add(Us, {EvalFeature::passer_own_king, rank, distance(next, position.king(Us))});
    sink.add(Us,
             {EvalFeature::passer_enemy_king, rank, distance(next, position.king(opposite(Us)))});
    if (position.pieces(Us, PieceKind::pawn)
            .intersects(pawn_attacks(pawn, opposite(Us)) | beside(pawn)))
        sink.add(Us, {EvalFeature::passer_supported, rank});
}

/// Scores pawn shelter and pawn storm: the nearest friendly pawn and the nearest enemy pawn on the
/// king's file and on the two files next to it.
template <Color Us, typename ScoreSink>
void score_shelter(ScoreSink& sink, const Position& position) {
    const Square king = position.king(Us);
    const Square middle(std::clamp(king.file(), File::b, File::g), king.rank());
    for (const Square foot : beside(middle) | middle) {
        const auto nearest_rank = [&, file = all_ahead_of(foot, Us) | foot](Color owner) {
            const Bitboard pawns = file & position.pieces(owner, PieceKind::pawn);
            return pawns.none() ? 0
                                : rank_from(Us, Us == Color::white ? pawns.first() : pawns.last());
        };
        const int own = nearest_rank(Us);
        const int enemy = nearest_rank(opposite(Us));
        sink.add(Us, {EvalFeature::shelter, 4 * one_if(foot == king) + files_from_edge(foot), own});
        sink.add(Us, {EvalFeature::storm,
                      4 * one_if(own != 0 && enemy == own + 1) + files_from_edge(foot), enemy});
    }
}

template <Color Us, typename ScoreSink>
void score_pawns_and_king(ScoreSink& sink, const Position& position) {
    const Bitboard ours = position.pieces(Us, PieceKind::pawn);
    for (const Square pawn : ours) {
        score_placement<Us>(sink, position, PieceKind::pawn, pawn);
        score_pawn<Us>(sink, pawn, ours, position.pieces(opposite(Us), PieceKind::pawn));
    }
    for (const Square pawn : passers_of(position, Us))
        score_passer_and_kings<Us>(sink, position, pawn);
    score_placement<Us>(sink, position, PieceKind::king, position.king(Us));
    score_shelter<Us>(sink, position);
}

} // namespace heatmate::engine
