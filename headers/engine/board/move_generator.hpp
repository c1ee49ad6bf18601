#pragma once

#include "engine/board/position.hpp"

#include <cstdint>
#include <vector>

namespace heatmate::engine {

/// Which legal moves are wanted. Noisy ones are captures and promotions.
enum class Scope : std::uint8_t { noisy, quiet, all };

/// Finds the legal moves set by set, and hands each set to a sink, which lists or only counts them:
///     sink.add(from, targets, kind)        one man's moves
///     sink.add_pawns(targets, step, kind)  pawns that all came by the same difference of squares
template <Color Us, Scope Wanted, typename Sink>
class MoveGenerator {
public:
    MoveGenerator(const Position& position, Sink& sink, Bitboard movers)
        : position_(position), sink_(sink), movers_(movers & position.men(Us)),
          king_(position.king(Us)) {}

    void generate() {
        if (movers_.has(king_))
            add_king_moves();
        if (position_.checkers().several())
            return;
        const Bitboard answers =
            position_.in_check()
                ? squares_between(king_, position_.checkers().first()) | position_.checkers()
                : everywhere;
        const Bitboard pawns = movers_ & position_.men(PieceKind::pawn);
        add_pawn_moves(pawns.without(position_.pinned()), answers);
        for (const Square pawn : pawns& position_.pinned())
            add_pawn_moves(pawn, answers & ray_through(king_, pawn));
        if (Wanted != Scope::quiet && position_.en_passant().any())
            add_en_passant(pawns);
        add_piece_moves<PieceKind::knight>(position_.men(PieceKind::knight), answers);
        add_piece_moves<PieceKind::bishop>(position_.diagonal_sliders(), answers);
        add_piece_moves<PieceKind::rook>(position_.straight_sliders(), answers);
    }

private:
    using Kind = PackedMove::Kind;
    static constexpr Color them = opposite(Us);
    static constexpr int step = Us == Color::white ? board_size : -board_size;

    Bitboard wanted_targets() const {
        return Wanted == Scope::noisy   ? position_.men(them)
               : Wanted == Scope::quiet ? ~position_.men()
                                        : ~position_.men(Us);
    }

    template <PieceKind Moving>
    void add_piece_moves(Bitboard pieces, Bitboard answers) {
        const Bitboard targets = answers & wanted_targets();
        for (const Square from : pieces& movers_) {
            const Bitboard allowed =
                position_.pinned().has(from) ? targets & ray_through(king_, from) : targets;
            sink_.add(from, attacks_of(Moving, from, position_.men()) & allowed, Kind::plain);
        }
    }

    void add_king_moves() {
        sink_.add(king_, (king_table[king_] & wanted_targets()).without(position_.threats()),
                  Kind::plain);
        if (Wanted == Scope::noisy || position_.in_check())
            return;
        for (const Wing wing : both_wings)
            if (position_.castling().has(Us, wing))
                add_castling(position_.castling().castling(Us, wing, king_));
    }

    void add_castling(const Castling& castling) {
        const auto& [king, rook] = castling;
        if (squares_between(king_, rook.from).meets(position_.men()))
            return;
        // In Chess960 the king may go beyond its rook, and the rook may be its only shield.
        const Bitboard way = squares_between(king_, king.to) | king.to;
        const Bitboard others = position_.men() ^ king_ ^ rook.from;
        if (!others.meets(way | rook.to) && !position_.threats().meets(way) &&
            !position_.pinned().has(rook.from))
            sink_.add(king_, castling.move_in(position_.variant()).to, Kind::castling);
    }

    void add_pawn_moves(Bitboard pawns, Bitboard allowed) {
        constexpr Bitboard last_rank = squares_of(Rank::eighth, Us);
        const Bitboard ahead = ahead_of(pawns, Us);
        const Bitboard pushes = ahead.without(position_.men());
        if constexpr (Wanted != Scope::quiet) {
            add_promoting(east_of(ahead) & position_.men(them) & allowed, step + 1);
            add_promoting(west_of(ahead) & position_.men(them) & allowed, step - 1);
            add_promoting(pushes & last_rank & allowed, step);
        }
        if constexpr (Wanted != Scope::noisy) {
            const Bitboard doubles =
                ahead_of(pushes, Us).without(position_.men()) & squares_of(Rank::fourth, Us);
            sink_.add_pawns(pushes.without(last_rank) & allowed, step, Kind::plain);
            sink_.add_pawns(doubles & allowed, 2 * step, Kind::double_step);
        }
    }

    void add_promoting(Bitboard targets, int difference) {
        constexpr Bitboard last_rank = squares_of(Rank::eighth, Us);
        sink_.add_pawns(targets.without(last_rank), difference, Kind::plain);
        if (targets.meets(last_rank))
            for (const Kind kind :
                 {Kind::to_queen, Kind::to_knight, Kind::to_rook, Kind::to_bishop})
                sink_.add_pawns(targets & last_rank, difference, kind);
    }

    void add_en_passant(Bitboard pawns) {
        const Square to = position_.en_passant().first();
        for (const Square from : pawn_attacks(to, them) & pawns)
            if (position_.is_en_passant_safe(from, to))
                sink_.add(from, to, Kind::en_passant);
    }

    const Position& position_;
    Sink& sink_;
    Bitboard movers_;
    Square king_;
};

template <Scope Wanted, typename Sink>
void generate_into(Sink& sink, const Position& position, Bitboard movers = everywhere) {
    if (position.us() == Color::white)
        MoveGenerator<Color::white, Wanted, Sink>(position, sink, movers).generate();
    else
        MoveGenerator<Color::black, Wanted, Sink>(position, sink, movers).generate();
}

/// Calls `visit` with each legal move.
template <Scope Wanted, typename Visitor>
void for_each_move(const Position& position, const Visitor& visit, Bitboard movers = everywhere) {
    struct Sink {
        const Visitor& visit;

        void add(Square from, Bitboard targets, PackedMove::Kind kind) {
            for (const Square to : targets)
                visit(PackedMove(from, to, kind));
        }
        void add_pawns(Bitboard targets, int step, PackedMove::Kind kind) {
            for (const Square to : targets)
                visit(PackedMove(Square(to.index() - step), to, kind));
        }
    } sink{visit};
    generate_into<Wanted>(sink, position, movers);
}

/// Fifteen queens in the open and a king: more than any position has.
inline constexpr int most_moves = 15 * 27 + 8;

int count_moves(const Position& position);
std::vector<PackedMove> legal_moves(const Position& position);

/// Judges any sixteen bits, such as a move from another position.
bool is_playable(const Position& position, PackedMove move);

/// The engine's form of a legal move; no move if it is not legal.
PackedMove packed(const Position& position, Move move);

} // namespace heatmate::engine
