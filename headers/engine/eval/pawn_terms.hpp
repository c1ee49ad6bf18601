#pragma once

#include "engine/eval/survey.hpp"

#include <algorithm>

namespace heatmate::engine {

// These terms depend on the pawns and the kings alone, so their sum can be cached.

template <Color Us, typename Ledger>
void score_pawn(Ledger& ledger, Square pawn, Bitboard ours, Bitboard theirs) {
    const int rank = rank_from(Us, pawn);
    const Bitboard path = all_ahead_of(pawn, Us);
    const int opposed = one_if(path.meets(theirs));
    const Bitboard neighbours = ours & beside(squares_of(pawn.file()));
    const Bitboard supporters = ours & pawn_attacks(pawn, opposite(Us));
    const Bitboard abreast = ours & beside(pawn);
    const Bitboard guards = theirs & pawn_attacks(ahead_of(pawn, Us), Us);

    if (neighbours.none())
        ledger.add(Us, {Feature::isolated, opposed, files_from_edge(pawn)});
    else if (neighbours.without(beside(path)).none() &&
             (guards.any() || ahead_of(pawn, Us).meets(theirs)))
        ledger.add(Us, {Feature::backward, opposed, rank});
    if (path.meets(ours))
        ledger.add(Us, {Feature::doubled, one_if(neighbours.none()), files_from_edge(pawn)});
    ledger.add(Us, {Feature::supported, opposed, rank}, supporters.count());
    ledger.add(Us, {Feature::phalanx, opposed, rank}, one_if(abreast.any()));

    const Bitboard sentries = theirs & beside(path);
    const Bitboard levers = theirs & pawn_attacks(pawn, Us);
    if (opposed == 0 && sentries.any() && sentries == (levers | guards) &&
        abreast.count() >= guards.count())
        ledger.add(Us, {Feature::candidate, one_if(supporters.any()), rank});
}

template <Color Us, typename Ledger>
void score_passer_and_kings(Ledger& ledger, const Position& position, Square pawn) {
    const int rank = rank_from(Us, pawn);
    const Square next = ahead_of(pawn, Us).first();
    ledger.add(Us, {Feature::passer_own_king, rank, distance(next, position.king(Us))});
    ledger.add(Us, {Feature::passer_enemy_king, rank, distance(next, position.king(opposite(Us)))});
    if (position.men(Us, PieceKind::pawn).meets(pawn_attacks(pawn, opposite(Us)) | beside(pawn)))
        ledger.add(Us, {Feature::passer_supported, rank});
}

/// On the king's file and the two next to it: the nearest own pawn, and the nearest enemy one.
template <Color Us, typename Ledger>
void score_shelter(Ledger& ledger, const Position& position) {
    const Square king = position.king(Us);
    const Square middle(std::clamp(king.file(), File::b, File::g), king.rank());
    for (const Square foot : beside(middle) | middle) {
        const auto nearest_rank = [&, file = all_ahead_of(foot, Us) | foot](Color owner) {
            const Bitboard pawns = file & position.men(owner, PieceKind::pawn);
            return pawns.none() ? 0
                                : rank_from(Us, Us == Color::white ? pawns.first() : pawns.last());
        };
        const int own = nearest_rank(Us);
        const int enemy = nearest_rank(opposite(Us));
        ledger.add(Us, {Feature::shelter, 4 * one_if(foot == king) + files_from_edge(foot), own});
        ledger.add(Us, {Feature::storm,
                        4 * one_if(own != 0 && enemy == own + 1) + files_from_edge(foot), enemy});
    }
}

template <Color Us, typename Ledger>
void score_pawns_and_king(Ledger& ledger, const Position& position) {
    const Bitboard ours = position.men(Us, PieceKind::pawn);
    for (const Square pawn : ours) {
        score_placement<Us>(ledger, position, PieceKind::pawn, pawn);
        score_pawn<Us>(ledger, pawn, ours, position.men(opposite(Us), PieceKind::pawn));
    }
    for (const Square pawn : passers_of(position, Us))
        score_passer_and_kings<Us>(ledger, position, pawn);
    score_placement<Us>(ledger, position, PieceKind::king, position.king(Us));
    score_shelter<Us>(ledger, position);
}

} // namespace heatmate::engine
