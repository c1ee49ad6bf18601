#pragma once

#include "notation/piece_letters.hpp"
#include "rules/board.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace heatmate {

/// How the reason ends where a text is nothing like a move.
inline constexpr std::string_view is_no_move = " is not a move";

/// Why a move's text was not played. The three kinds are different mistakes to a player.
struct MoveError {
    enum class Kind : std::uint8_t { not_understood, illegal, ambiguous };

    Kind kind;
    std::string reason;
};

/// A legal pawn move to the last rank that does not say what the pawn becomes.
struct UnfinishedPromotion {
    Move move;
};

/// The square of one's own piece alone, and where it can go.
struct SelectedPiece {
    Square square;
    MoveList moves;
};

using TypedMove = std::variant<Move, UnfinishedPromotion, SelectedPiece, MoveError>;

/// Reads a move in any way that people type or say it. A `Move` that comes back is legal.
TypedMove read_typed_move(const Board& board, std::string_view text);
TypedMove read_typed_move(const Board& board, std::string_view text, PieceLetters letters);

/// The same for two squares that were pointed at.
TypedMove read_pointed_move(const Board& board, Move move);

/// Reads a move of a file, where nobody can be asked what was meant.
Expected<Move, MoveError> read_written_move(const Board& board, std::string_view text);
Expected<Move, MoveError> read_written_move(const Board& board, std::string_view text,
                                            PieceLetters letters);

} // namespace heatmate
