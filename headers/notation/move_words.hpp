#pragma once

#include "rules/board.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace heatmate {

/// What `words_to_notation` makes of "castle" with no wing named.
inline constexpr std::string_view castling_on_either_wing = "castle";

/// Turns a move in words into notation: "knight takes f3" into "Nxf3", "castle kingside" into
/// "O-O". Text without such words comes back as it was.
std::string words_to_notation(std::string_view text);

/// A capture that is told by its two pieces alone: "knight takes pawn".
struct SpokenCapture {
    PieceKind captor;
    PieceKind victim;
};

std::optional<SpokenCapture> parse_spoken_capture(std::string_view text);

/// Reads a piece's name, its plural or its letter.
std::optional<PieceKind> parse_kind_word(std::string_view word);

/// A legal move as it is said: "knight from g8 takes pawn on f6, check".
std::string move_in_words(const Board& board, Move move);

} // namespace heatmate
