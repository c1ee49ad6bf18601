#pragma once

#include "core/setup.hpp"
#include "engine/board/attacks.hpp"
#include "engine/board/packed_move.hpp"
#include "engine/board/zobrist.hpp"

#include <array>
#include <optional>

namespace heatmate::engine {

/// The engine's own position. It is small, so a move makes a changed copy and nothing is undone.
class Position {
public:
    /// The description must be sound, as the board of pieces gives it.
    explicit Position(const Setup& setup);
    Setup setup() const;

    Position after(PackedMove move) const;
    Position after_pass() const;

    Color us() const { return side_; }
    Color them() const { return opposite(side_); }
    Bitboard men() const { return colors_[Color::white] | colors_[Color::black]; }
    Bitboard men(Color color) const { return colors_[color]; }
    Bitboard men(PieceKind kind) const { return kinds_[kind]; }
    Bitboard men(Color color, PieceKind kind) const { return colors_[color] & kinds_[kind]; }
    /// Knights, bishops, rooks and queens.
    Bitboard pieces(Color color) const {
        return colors_[color].without(kinds_[PieceKind::pawn] | kinds_[PieceKind::king]);
    }
    Bitboard diagonal_sliders() const {
        return kinds_[PieceKind::bishop] | kinds_[PieceKind::queen];
    }
    Bitboard straight_sliders() const { return kinds_[PieceKind::rook] | kinds_[PieceKind::queen]; }
    Square king(Color color) const { return men(color, PieceKind::king).first(); }
    /// What stands on an occupied square.
    PieceKind kind_on(Square square) const { return kind_on_[square]; }
    CastlingRights castling() const { return castling_; }
    Variant variant() const { return variant_; }
    /// Empty unless the capture is legal.
    Bitboard en_passant() const { return en_passant_; }
    /// Whether a move takes the man that has just captured.
    bool is_recapture(PackedMove move) const { return last_capture_ == move.to(); }
    int move_number() const { return move_number_; }
    int halfmove_clock() const { return halfmove_clock_; }
    /// How far back a repetition can lie: to the last capture, pawn move or pass.
    int reversible_plies() const { return reversible_plies_; }

    Key key() const { return key_; }
    /// The key after a move, right for all but the special ones: good enough to fetch memory early.
    Key likely_key_after(PackedMove move) const;
    Key pawn_key() const { return pawn_key_; }
    /// Of one side's men other than pawns.
    Key piece_key(Color color) const { return piece_keys_[color]; }

    bool in_check() const { return checkers_.any(); }
    Bitboard checkers() const { return checkers_; }
    /// The men of the side to move that shield their king.
    Bitboard pinned() const { return pinned_; }
    /// What the other side attacks, also through the king of the side to move.
    Bitboard threats() const { return threats_; }
    /// The men of both sides that attack a square, if only `occupied` were in the way.
    Bitboard attackers_of(Square square, Bitboard occupied) const;
    bool is_en_passant_safe(Square from, Square to) const;

    bool captures(PackedMove move) const {
        return men(them()).has(move.to()) || move.kind() == PackedMove::Kind::en_passant;
    }
    /// Whether it changes the material.
    bool is_noisy(PackedMove move) const {
        return men(them()).has(move.to()) || move.kind() >= PackedMove::Kind::en_passant;
    }
    /// What a noisy move takes. A promotion that takes nothing counts as taking a pawn.
    PieceKind victim_of(PackedMove move) const {
        return men(them()).has(move.to()) ? kind_on(move.to()) : PieceKind::pawn;
    }
    /// Whether the moved man itself would check. Discovered checks are not seen.
    bool checks_directly(PackedMove move) const;
    /// From where each kind of man of the side to move would check.
    ByKind<Bitboard> checking_squares() const;
    /// Whether the material allows no mate at all.
    bool is_dead() const;

private:
    void toggle(Color color, PieceKind kind, Square square);
    void move_men(PackedMove move);
    void castle(Wing wing);
    void revoke_rights_tied_to(PackedMove move);
    void offer_en_passant(Square square);
    void hand_over();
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
    return (pawn_attacks(square, Color::black) & men(Color::white, PieceKind::pawn)) |
           (pawn_attacks(square, Color::white) & men(Color::black, PieceKind::pawn)) |
           (knight_table[square] & men(PieceKind::knight)) |
           (king_table[square] & men(PieceKind::king)) |
           (bishop_attacks(square, occupied) & diagonal_sliders()) |
           (rook_attacks(square, occupied) & straight_sliders());
}

inline ByKind<Bitboard> Position::checking_squares() const {
    const Square target = king(them());
    const Bitboard diagonals = bishop_attacks(target, men());
    const Bitboard straights = rook_attacks(target, men());
    return {pawn_attacks(target, them()),
            knight_table[target],
            diagonals,
            straights,
            diagonals | straights,
            Bitboard()};
}

inline Key Position::likely_key_after(PackedMove move) const {
    const BySquare<Key>& mover = zobrist.men[us()][kind_on(move.from())];
    const Key victim =
        men(them()).has(move.to()) ? zobrist.men[them()][kind_on(move.to())][move.to()] : 0;
    return key_ ^ mover[move.from()] ^ mover[move.to()] ^ victim ^ zobrist.black_to_move;
}

inline constexpr std::array piece_kinds{PieceKind::knight, PieceKind::bishop, PieceKind::rook,
                                        PieceKind::queen};

/// A side's pawns that no enemy pawn can stop or take, and no own pawn stands in front of.
inline Bitboard passers_of(const Position& position, Color side) {
    const Color enemy = opposite(side);
    const Bitboard stopped = all_ahead_of(position.men(enemy, PieceKind::pawn), enemy);
    const Bitboard pawns = position.men(side, PieceKind::pawn);
    return pawns.without(stopped | beside(stopped) | all_ahead_of(pawns, enemy));
}

} // namespace heatmate::engine
