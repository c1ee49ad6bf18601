#pragma once

#include "engine/board/position.hpp"

#include <cstdint>
#include <vector>

namespace heatmate::engine {

/// Which legal moves to generate. Noisy moves are captures and promotions; quiet moves are the
/// rest.
enum class MoveGenType : std::uint8_t { noisy, quiet, all };

/// Generates the legal moves as bitboards of target squares, and passes each bitboard to a sink,
/// which may list the moves or only count them:
///     sink.add(from, targets, kind)        the moves of one piece
///     sink.add_pawns(targets, step, kind)  pawn moves that all have the same square offset
template <Color Us, MoveGenType Wanted, typename MoveSink>
class MoveGenerator {
public:
    MoveGenerator(const Position& position, MoveSink& sink, Bitboard movers)
        : position_(position), sink_(sink), movers_(movers & position.pieces(Us)),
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
        const Bitboard pawns = movers_ & position_.pieces(PieceKind::pawn);
        add_pawn_moves(pawns.without(position_.pinned()), answers);
        for (const Square pawn : pawns& position_.pinned())
            add_pawn_moves(pawn, answers & ray_through(king_, pawn));
        if (Wanted != MoveGenType::quiet && position_.en_passant().any())
            add_en_passant(pawns);
        add_piece_moves<PieceKind::knight>(position_.pieces(PieceKind::knight), answers);
        add_piece_moves<PieceKind::bishop>(position_.diagonal_sliders(), answers);
        add_piece_moves<PieceKind::rook>(position_.straight_sliders(), answers);
    }

private:
    using Kind = PackedMove::MoveKind;
    static constexpr Color them = opposite(Us);
    static constexpr int step = Us == Color::white ? board_size : -board_size;

    Bitboard wanted_targets() const {
        return Wanted == MoveGenType::noisy   ? position_.pieces(them)
               : Wanted == MoveGenType::quiet ? ~position_.pieces()
                                              : ~position_.pieces(Us);
    }

    template <PieceKind Moving>
    void add_piece_moves(Bitboard pieces, Bitboard answers) {
        const Bitboard targets = answers & wanted_targets();
        for (const Square from : pieces& movers_) {
            const Bitboard allowed =
                position_.pinned().has(from) ? targets & ray_through(king_, from) : targets;
            sink_.add(from, attacks_of(Moving, from, position_.pieces()) & allowed, Kind::plain);
        }
    }

    void add_king_moves() {
        sink_.add(king_, (king_table[king_] & wanted_targets()).without(position_.threats()),
                  Kind::plain);
        if (Wanted == MoveGenType::noisy || position_.in_check())
            return;
        for (const Wing wing : both_wings)
            if (position_.castling().has(Us, wing))
                add_castling(position_.castling().castling(Us, wing, king_));
    }

    void add_castling(const Castling& castling) {
        const auto& [king, rook] = castling;
        if (squares_between(king_, rook.from).intersects(position_.pieces()))
            return;
        // In Chess960 the king may go beyond its rook, and the rook may be its only shield.
        const Bitboard way = squares_between(king_, king.to) | king.to;
        const Bitboard others = position_.pieces() ^ king_ ^ rook.from;
        if (!others.intersects(way | rook.to) && !position_.threats().intersects(way) &&
            !position_.pinned().has(rook.from))
            sink_.add(king_, castling.move_in(position_.variant()).to, Kind::castling);
    }

    void add_pawn_moves(Bitboard pawns, Bitboard allowed) {
        constexpr Bitboard last_rank = squares_of(Rank::eighth, Us);
        const Bitboard ahead = ahead_of(pawns, Us);
        const Bitboard pushes = ahead.without(position_.pieces());
        if constexpr (Wanted != MoveGenType::quiet) {
            add_promoting(east_of(ahead) & position_.pieces(them) & allowed, step + 1);
            add_promoting(west_of(ahead) & position_.pieces(them) & allowed, step - 1);
            add_promoting(pushes & last_rank & allowed, step);
        }
        if constexpr (Wanted != MoveGenType::noisy) {
            const Bitboard doubles =
                ahead_of(pushes, Us).without(position_.pieces()) & squares_of(Rank::fourth, Us);
            sink_.add_pawns(pushes.without(last_rank) & allowed, step, Kind::plain);
            sink_.add_pawns(doubles & allowed, 2 * step, Kind::double_step);
        }
    }

    void add_promoting(Bitboard targets, int difference) {
        constexpr Bitboard last_rank = squares_of(Rank::eighth, Us);
        sink_.add_pawns(targets.without(last_rank), difference, Kind::plain);
        if (targets.intersects(last_rank))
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
    MoveSink& sink_;
    Bitboard movers_;
    Square king_;
};

template <MoveGenType Wanted, typename MoveSink>
void generate_into(MoveSink& sink, const Position& position, Bitboard movers = everywhere) {
    if (position.us() == Color::white)
        MoveGenerator<Color::white, Wanted, MoveSink>(position, sink, movers).generate();
    else
        MoveGenerator<Color::black, Wanted, MoveSink>(position, sink, movers).generate();
}

/// Calls `visit` with each legal move.
template <MoveGenType Wanted, typename Visitor>
void for_each_move(const Position& position, const Visitor& visit, Bitboard movers = everywhere) {
    struct MoveSink {
        const Visitor& visit;

        void add(Square from, Bitboard targets, PackedMove::MoveKind kind) {
            for (const Square to : targets)
                visit(PackedMove(from, to, kind));
        }
        void add_pawns(Bitboard targets, int step, PackedMove::MoveKind kind) {
            for (const Square to : targets)
                visit(PackedMove(Square(to.index() - step), to, kind));
        }
    } sink{visit};
    generate_into<Wanted>(sink, position, movers);
}

/// An upper bound on the number of legal moves in a position: fifteen unobstructed queens and a
/// king.
inline constexpr int most_moves = 15 * 27 + 8;

int count_moves(const Position& position);
std::vector<PackedMove> legal_moves(const Position& position);

/// Whether a move is legal in the position. Any 16-bit value is safe to test, such as a hash move
/// from another position.
bool is_playable(const Position& position, PackedMove move);

/// Converts a move to the engine's 16-bit form. Returns the empty move if the move is not legal.
PackedMove packed(const Position& position, Move move);

} // namespace heatmate::engine
