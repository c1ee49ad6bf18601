#pragma once

#include "rules/board.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace heatmate {

/// Why a pseudo-legal move is illegal, and which enemy piece makes it so.
struct Objection {
    enum class Kind : std::uint8_t {
        ignores_check,
        pinned,
        steps_into_check,
        castles_out_of_check,
        castles_through_attack,
        en_passant_exposes_king
    };

    Kind kind;
    const Piece* enemy;
    Square square; ///< The square that the enemy attacks, or would attack.
};

/// Finds the checkers and the pins of a position once, and then judges pseudo-legal moves.
class LegalityFilter {
public:
    explicit LegalityFilter(const Board& board);

    std::optional<Objection> objection_to(Move move) const;
    bool finds_check() const { return !checkers_.empty(); }
    bool allows(Move move) const { return !objection_to(move); }

    /// Removes the illegal moves from the pseudo-legal moves of `piece`, which start at index
    /// `first` of `moves`.
    void keep_legal(const Piece& piece, MoveList& moves, std::size_t first) const;

private:
    struct Pin {
        const Piece* pinned;
        const Piece* pinner;
    };

    void look_towards(const Piece& enemy);
    const Piece* pinner_of(Square square) const;
    const Piece* attacker_once_king_is_on(Square square) const;
    std::optional<Objection> objection_to_king_move(Move move) const;
    std::optional<Objection> objection_to_castling(const Castling& castling) const;
    std::optional<Objection> objection_to_en_passant(Move move, const Piece& victim) const;

    const Board& board_;
    Color enemy_;
    Square king_;
    std::vector<const Piece*> checkers_;
    std::vector<Pin> pins_;
};

/// Every legal move of the side to move.
MoveList legal_moves(const Board& board);

/// The legal moves of the piece on a square; none if it is not that piece's turn.
MoveList legal_moves_from(const Board& board, Square square);

/// The legal moves by which a piece of one kind gets to a square.
MoveList legal_moves_to(const Board& board, PieceKind kind, Square to);

bool has_legal_move(const Board& board);

/// Whether a move is legal. The move may have any two squares; it need not be pseudo-legal.
bool is_legal(const Board& board, Move move);

/// The en passant square behind the pawn that advanced two squares on `ply`, if capturing there is
/// legal with the pieces as they stand now.
std::optional<Square> legal_en_passant_square(const Board& board, Ply ply);

} // namespace heatmate
