#pragma once

#include "core/setup.hpp"
#include "engine/board/attacks.hpp"
#include "engine/board/packed_move.hpp"
#include "engine/board/zobrist.hpp"

#include <array>
#include <optional>

namespace heatmate::engine {

/// The engine's bitboard position. It uses copy-make: it is small, so making a move returns a
/// changed copy and nothing is ever undone.
class Position {
public:
    /// Builds a position from a setup, which must be valid, such as one that `Board` returns.
    explicit Position(const PositionSetup& setup);
    PositionSetup setup() const;

    Position after(PackedMove move) const;
    Position after_null_move() const;

    Color us() const { return side_; }
    Color them() const { return opposite(side_); }
    Bitboard pieces() const { return colors_[Color::white] | colors_[Color::black]; }
    Bitboard pieces(Color color) const { return colors_[color]; }
    Bitboard pieces(PieceKind kind) const { return kinds_[kind]; }
    Bitboard pieces(Color color, PieceKind kind) const { return colors_[color] & kinds_[kind]; }
    /// One side's knights, bishops, rooks and queens.
    Bitboard minors_and_majors(Color color) const {
        return colors_[color].without(kinds_[PieceKind::pawn] | kinds_[PieceKind::king]);
    }
    Bitboard diagonal_sliders() const {
        return kinds_[PieceKind::bishop] | kinds_[PieceKind::queen];
    }
    Bitboard straight_sliders() const { return kinds_[PieceKind::rook] | kinds_[PieceKind::queen]; }
    Square king(Color color) const { return pieces(color, PieceKind::king).first(); }
    /// The kind of piece on a square, which must be occupied.
    PieceKind kind_on(Square square) const { return kind_on_[square]; }
    CastlingRights castling() const { return castling_; }
    Variant variant() const { return variant_; }
    /// The en passant target square as a bitboard; empty unless an en passant capture is legal.
    Bitboard en_passant() const { return en_passant_; }
    /// Whether a move captures the piece that has just made a capture.
    bool is_recapture(PackedMove move) const { return last_capture_ == move.to(); }
    int move_number() const { return move_number_; }
    int halfmove_clock() const { return halfmove_clock_; }
    /// The plies since the last capture, pawn move or null move. No repetition can lie further
    /// back.
    int reversible_plies() const { return reversible_plies_; }

    Key key() const { return key_; }
    /// A quick estimate of the Zobrist key after a move, for prefetching. It is wrong for special
    /// moves such as castling and promotion.
    Key likely_key_after(PackedMove move) const;
    Key pawn_key() const { return pawn_key_; }
    /// The Zobrist key of one side's pieces other than pawns.
    Key piece_key(Color color) const { return piece_keys_[color]; }

    bool in_check() const { return checkers_.any(); }
    Bitboard checkers() const { return checkers_; }
    /// The pieces of the side to move that are pinned to their king.
    Bitboard pinned() const { return pinned_; }
    /// The squares that the opponent attacks, including those behind the king of the side to move.
    Bitboard threats() const { return threats_; }
    /// The pieces of both sides that attack a square, with `occupied` as the blockers of sliding
    /// pieces.
    Bitboard attackers_of(Square square, Bitboard occupied) const;
    bool is_en_passant_safe(Square from, Square to) const;

    bool captures(PackedMove move) const {
        return pieces(them()).has(move.to()) || move.kind() == PackedMove::MoveKind::en_passant;
    }
    /// Whether a move is a capture or a promotion.
    bool is_noisy(PackedMove move) const {
        return pieces(them()).has(move.to()) || move.kind() >= PackedMove::MoveKind::en_passant;
    }
    /// The kind of piece that a capture takes. A promotion without a capture counts as taking a
    /// pawn.
    PieceKind victim_of(PackedMove move) const {
        return pieces(them()).has(move.to()) ? kind_on(move.to()) : PieceKind::pawn;
    }
    /// Whether the moved piece itself gives check. Discovered checks are not detected.
    bool checks_directly(PackedMove move) const;
    /// For each kind of piece of the side to move, the squares from which it would give check.
    ByKind<Bitboard> checking_squares() const;
    /// Whether the position is a draw because neither side has enough material to mate.
    bool has_insufficient_material() const;

private:
    void toggle(Color color, PieceKind kind, Square square);
    void move_pieces(PackedMove move);
    void castle(Wing wing);
    void revoke_rights_tied_to(PackedMove move);
    void offer_en_passant(Square square);
    void switch_sides();
    void find_threats();

    ByKind<Bitboard> kinds_{};
    ByColor<Bitboard> colors_{};
    BySquare<PieceKind> kind_on_{};
    Key key_ = 0;
    Key pawn_key_ = 0;
    ByColor<Key> piece_keys_{};
    Bitboard checkers_;
    Bitboard pinned_;
    Bitboard threats_;
    Bitboard en_passant_;
    int halfmove_clock_ = 0;
    int reversible_plies_ = 0;
    int move_number_ = 1;
    CastlingRights castling_;
    Variant variant_;
    Color side_ = Color::white;
    std::optional<Square> last_capture_;
};

inline Bitboard Position::attackers_of(Square square, Bitboard occupied) const {
    return (pawn_attacks(square, Color::black) & pieces(Color::white, PieceKind::pawn)) |
           (pawn_attacks(square, Color::white) & pieces(Color::black, PieceKind::pawn)) |
           (knight_table[square] & pieces(PieceKind::knight)) |
           (king_table[square] & pieces(PieceKind::king)) |
           (bishop_attacks(square, occupied) & diagonal_sliders()) |
           (rook_attacks(square, occupied) & straight_sliders());
}

inline ByKind<Bitboard> Position::checking_squares() const {
    const Square target = king(them());
    const Bitboard diagonals = bishop_attacks(target, pieces());
    const Bitboard straights = rook_attacks(target, pieces());
    return {pawn_attacks(target, them()),
            knight_table[target],
            diagonals,
            straights,
            diagonals | straights,
            Bitboard()};
}

inline Key Position::likely_key_after(PackedMove move) const {
    const BySquare<Key>& mover = zobrist.pieces[us()][kind_on(move.from())];
    const Key victim =
        pieces(them()).has(move.to()) ? zobrist.pieces[them()][kind_on(move.to())][move.to()] : 0;
    return key_ ^ mover[move.from()] ^ mover[move.to()] ^ victim ^ zobrist.black_to_move;
}

inline constexpr std::array piece_kinds{PieceKind::knight, PieceKind::bishop, PieceKind::rook,
                                        PieceKind::queen};

/// A side's passed pawns: those that no enemy pawn can block or capture, and that have no friendly
/// pawn in front of them.
inline Bitboard passers_of(const Position& position, Color side) {
    const Color enemy = opposite(side);
    const Bitboard stopped = all_ahead_of(position.pieces(enemy, PieceKind::pawn), enemy);
    const Bitboard pawns = position.pieces(side, PieceKind::pawn);
    return pawns.without(stopped | beside(stopped) | all_ahead_of(pawns, enemy));
}

} // namespace heatmate::engine
