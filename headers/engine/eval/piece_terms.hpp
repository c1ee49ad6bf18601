#pragma once

#include "engine/eval/attack_maps.hpp"

#include <algorithm>
#include <cstdint>

namespace heatmate::engine {

/// Scores one side's knights, bishops, rooks and queens, and records their attacks in the attack
/// maps.
template <Color Us, typename ScoreSink>
class PieceTerms {
public:
    PieceTerms(ScoreSink& sink, const Position& position, AttackMaps& attack_maps)
        : sink_(sink), position_(position), attacks_(attack_maps[Us]),
          pawns_(position.pieces(Us, PieceKind::pawn)),
          enemy_pawns_(position.pieces(them, PieceKind::pawn)),
          blocked_pawns_(pawns_ & ahead_of(position.pieces(), them)),
          mobility_area_(
              ~(attack_maps[them].by_kind[PieceKind::pawn] | blocked_pawns_ | position.king(Us))) {}

    void score() {
        score_kind<PieceKind::knight>(EvalFeature::knight_mobility);
        score_kind<PieceKind::bishop>(EvalFeature::bishop_mobility);
        score_kind<PieceKind::rook>(EvalFeature::rook_mobility);
        score_kind<PieceKind::queen>(EvalFeature::queen_mobility);

        const Bitboard bishops = position_.pieces(Us, PieceKind::bishop);
        if (bishops.intersects(squares_of_shade(Color::white)) &&
            bishops.intersects(squares_of_shade(Color::black)))
            sink_.add(Us, {EvalFeature::bishop_pair, pawns_.count()});
        const Bitboard at_home =
            (bishops | position_.pieces(Us, PieceKind::knight)) & squares_of(Rank::first, Us);
        sink_.add(Us, {EvalFeature::undeveloped, std::min(at_home.count(), 4)});
        for (const Wing wing : both_wings)
            sink_.add(Us, {EvalFeature::castling_rights, index_of(wing)},
                      one_if(position_.castling().has(Us, wing)));
    }

private:
    static constexpr Color them = opposite(Us);

    template <PieceKind Kind>
    void score_kind(EvalFeature mobility) {
        const Bitboard pieces = position_.pieces(Us, Kind);
        const int rams = std::min((ahead_of(pawns_, Us) & enemy_pawns_).count(), 5);
        sink_.add(Us, {EvalFeature::piece_with_pawns, piece_number(Kind), pawns_.count()},
                  pieces.count());
        sink_.add(Us, {EvalFeature::piece_with_rams, piece_number(Kind), rams}, pieces.count());
        sink_.add(Us, {EvalFeature::piece_twins, piece_number(Kind)}, one_if(pieces.several()));
        for (const Square square : pieces) {
            const Bitboard attacks = attacks_of(Kind, square, obstacles_to<Kind>());
            note_attacks(Kind, attacks);
            score_placement<Us>(sink_, position_, Kind, square);
            sink_.add(Us, {mobility, (attacks & mobility_area_).count()});
            if constexpr (Kind == PieceKind::bishop)
                score_bishop(square);
            if constexpr (Kind <= PieceKind::bishop)
                score_minor(Kind, square);
            else
                score_file(Kind, square);
        }
    }

    /// The pieces that block a slider's attacks. Bishops x-ray through queens, and rooks through
    /// queens and friendly rooks, so that a battery counts as one force.
    template <PieceKind Kind>
    Bitboard obstacles_to() const {
        if (Kind == PieceKind::queen)
            return position_.pieces();
        const Bitboard twins = Kind == PieceKind::rook ? position_.pieces(Us, Kind) : Bitboard();
        return position_.pieces().without(position_.pieces(PieceKind::queen) | twins);
    }

    void note_attacks(PieceKind kind, Bitboard attacks) {
        attacks_.add(kind, attacks);
        attacks_.zone_attackers += one_if(attacks.intersects(attacks_.target_zone));
        attacks_.zone_attacks[kind] +=
            static_cast<std::uint8_t>((attacks & attacks_.target_zone).count());
    }

    void score_minor(PieceKind kind, Square square) {
        constexpr Bitboard far_ranks = squares_of(Rank::fourth, Us) | squares_of(Rank::fifth, Us) |
                                       squares_of(Rank::sixth, Us);
        const Bitboard outposts = far_ranks.without(beside(all_ahead_of(enemy_pawns_, them)));
        sink_.add(Us,
                  {EvalFeature::outpost, piece_number(kind),
                   one_if(attacks_.by_kind[PieceKind::pawn].has(square))},
                  one_if(outposts.has(square)));
        sink_.add(Us, {EvalFeature::minor_behind_pawn, piece_number(kind)},
                  one_if(ahead_of(position_.pieces(PieceKind::pawn), them).has(square)));
    }

    void score_bishop(Square square) {
        constexpr Bitboard centre = Bitboard("d4"_sq) | "e4"_sq | "d5"_sq | "e5"_sq;
        const Bitboard shade = squares_of_shade(square.shade());
        sink_.add(Us, {EvalFeature::bishop_pawns, 0, (pawns_ & shade).count()});
        sink_.add(Us, {EvalFeature::bishop_pawns, 1, (enemy_pawns_ & shade).count()});
        sink_.add(Us, EvalFeature::bishop_rams, (blocked_pawns_ & shade).count());
        sink_.add(Us, EvalFeature::long_diagonal,
                  one_if((bishop_attacks(square, pawns_ | enemy_pawns_) & centre).several()));
    }

    void score_file(PieceKind kind, Square square) {
        const Bitboard file = squares_of(square.file());
        const int state = one_if(file.intersects(pawns_ | enemy_pawns_)) +
                          one_if(file.intersects(pawns_)) + one_if(file.intersects(blocked_pawns_));
        sink_.add(Us, {EvalFeature::rook_file, one_if(kind == PieceKind::queen), state});
    }

    ScoreSink& sink_;
    const Position& position_;
    SideAttacks& attacks_;
    Bitboard pawns_;
    Bitboard enemy_pawns_;
    Bitboard blocked_pawns_;
    /// The mobility area: the squares that count towards a piece's mobility.
    Bitboard mobility_area_;
};

} // namespace heatmate::engine
