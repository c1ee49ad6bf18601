#pragma once

#include "engine/eval/survey.hpp"

#include <algorithm>
#include <cstdint>

namespace heatmate::engine {

/// Scores one side's knights, bishops, rooks and queens, and notes what they attack.
template <Color Us, typename Ledger>
class PieceTerms {
public:
    PieceTerms(Ledger& ledger, const Position& position, Survey& survey)
        : ledger_(ledger), position_(position), reach_(survey[Us]),
          pawns_(position.men(Us, PieceKind::pawn)),
          enemy_pawns_(position.men(them, PieceKind::pawn)),
          blocked_pawns_(pawns_ & ahead_of(position.men(), them)),
          open_squares_(
              ~(survey[them].by_kind[PieceKind::pawn] | blocked_pawns_ | position.king(Us))) {}

    void score() {
        score_kind<PieceKind::knight>(Feature::knight_mobility);
        score_kind<PieceKind::bishop>(Feature::bishop_mobility);
        score_kind<PieceKind::rook>(Feature::rook_mobility);
        score_kind<PieceKind::queen>(Feature::queen_mobility);

        const Bitboard bishops = position_.men(Us, PieceKind::bishop);
        if (bishops.meets(squares_of_shade(Color::white)) &&
            bishops.meets(squares_of_shade(Color::black)))
            ledger_.add(Us, {Feature::bishop_pair, pawns_.count()});
        const Bitboard at_home =
            (bishops | position_.men(Us, PieceKind::knight)) & squares_of(Rank::first, Us);
        ledger_.add(Us, {Feature::undeveloped, std::min(at_home.count(), 4)});
        for (const Wing wing : both_wings)
            ledger_.add(Us, {Feature::castling_rights, index_of(wing)},
                        one_if(position_.castling().has(Us, wing)));
    }

private:
    static constexpr Color them = opposite(Us);

    template <PieceKind Kind>
    void score_kind(Feature mobility) {
        const Bitboard pieces = position_.men(Us, Kind);
        const int rams = std::min((ahead_of(pawns_, Us) & enemy_pawns_).count(), 5);
        ledger_.add(Us, {Feature::piece_with_pawns, piece_number(Kind), pawns_.count()},
                    pieces.count());
        ledger_.add(Us, {Feature::piece_with_rams, piece_number(Kind), rams}, pieces.count());
        ledger_.add(Us, {Feature::piece_twins, piece_number(Kind)}, one_if(pieces.several()));
        for (const Square square : pieces) {
            const Bitboard attacks = attacks_of(Kind, square, obstacles_to<Kind>());
            note_attacks(Kind, attacks);
            score_placement<Us>(ledger_, position_, Kind, square);
            ledger_.add(Us, {mobility, (attacks & open_squares_).count()});
            if constexpr (Kind == PieceKind::bishop)
                score_bishop(square);
            if constexpr (Kind <= PieceKind::bishop)
                score_minor(Kind, square);
            else
                score_file(Kind, square);
        }
    }

    /// A bishop sees through queens, and a rook through them and its twin: a battery is one force.
    template <PieceKind Kind>
    Bitboard obstacles_to() const {
        if (Kind == PieceKind::queen)
            return position_.men();
        const Bitboard twins = Kind == PieceKind::rook ? position_.men(Us, Kind) : Bitboard();
        return position_.men().without(position_.men(PieceKind::queen) | twins);
    }

    void note_attacks(PieceKind kind, Bitboard attacks) {
        reach_.add(kind, attacks);
        reach_.zone_attackers += one_if(attacks.meets(reach_.target_zone));
        reach_.zone_attacks[kind] +=
            static_cast<std::uint8_t>((attacks & reach_.target_zone).count());
    }

    void score_minor(PieceKind kind, Square square) {
        constexpr Bitboard far_ranks = squares_of(Rank::fourth, Us) | squares_of(Rank::fifth, Us) |
                                       squares_of(Rank::sixth, Us);
        const Bitboard outposts = far_ranks.without(beside(all_ahead_of(enemy_pawns_, them)));
        ledger_.add(Us,
                    {Feature::outpost, piece_number(kind),
                     one_if(reach_.by_kind[PieceKind::pawn].has(square))},
                    one_if(outposts.has(square)));
        ledger_.add(Us, {Feature::minor_behind_pawn, piece_number(kind)},
                    one_if(ahead_of(position_.men(PieceKind::pawn), them).has(square)));
    }

    void score_bishop(Square square) {
        constexpr Bitboard centre = Bitboard("d4"_sq) | "e4"_sq | "d5"_sq | "e5"_sq;
        const Bitboard shade = squares_of_shade(square.shade());
        ledger_.add(Us, {Feature::bishop_pawns, 0, (pawns_ & shade).count()});
        ledger_.add(Us, {Feature::bishop_pawns, 1, (enemy_pawns_ & shade).count()});
        ledger_.add(Us, Feature::bishop_rams, (blocked_pawns_ & shade).count());
        ledger_.add(Us, Feature::long_diagonal,
                    one_if((bishop_attacks(square, pawns_ | enemy_pawns_) & centre).several()));
    }

    void score_file(PieceKind kind, Square square) {
        const Bitboard file = squares_of(square.file());
        const int state = one_if(file.meets(pawns_ | enemy_pawns_)) + one_if(file.meets(pawns_)) +
                          one_if(file.meets(blocked_pawns_));
        ledger_.add(Us, {Feature::rook_file, one_if(kind == PieceKind::queen), state});
    }

    Ledger& ledger_;
    const Position& position_;
    Reach& reach_;
    Bitboard pawns_;
    Bitboard enemy_pawns_;
    Bitboard blocked_pawns_;
    /// Where a piece's moves count as mobility.
    Bitboard open_squares_;
};

} // namespace heatmate::engine
