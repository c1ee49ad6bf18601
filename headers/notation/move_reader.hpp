#pragma once

#include "notation/piece_letters.hpp"
#include "rules/board.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace heatmate {

/// Why a move's text was rejected: it was not understood, the move is illegal, or it is ambiguous.
struct MoveError {
    enum class Kind : std::uint8_t { not_understood, illegal, ambiguous };

    Kind kind;
    std::string reason;
    /// Whether the text does not even resemble a move, so that it may be a mistyped command.
    bool is_no_move = false;
};

/// A legal pawn move to the last rank that does not say what the pawn becomes.
struct UnfinishedPromotion {
    Move move;
};

/// Input that names only the square of one of the player's pieces, with that piece's legal moves.
struct SelectedPiece {
    Square square;
    MoveList moves;
};

/// The result of reading a typed move: a legal move, a promotion without its piece, a selected
/// piece, or an error.
using TypedMove = std::variant<Move, UnfinishedPromotion, SelectedPiece, MoveError>;

/// Reads a move in any form that people type or say. A returned `Move` is legal.
TypedMove read_typed_move(const Board& board, std::string_view text,
                          PieceLetters letters = PieceLetters::english);

/// Interprets a move given as two squares picked on the board, with the same kinds of result as
/// `read_typed_move`.
TypedMove read_pointed_move(const Board& board, Move move);

/// Reads a move from a file. Nobody can be asked what was meant, so an incomplete move is an error.
Expected<Move, MoveError> read_written_move(const Board& board, std::string_view text,
                                            PieceLetters letters = PieceLetters::english);

} // namespace heatmate
