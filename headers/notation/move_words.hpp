#pragma once

#include "rules/board.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace heatmate {

/// The text that `words_to_notation` returns for "castle" when no wing is named.
inline constexpr std::string_view castling_on_either_wing = "castle";

/// Converts a move in words to notation: "knight takes f3" to "Nxf3", "castle kingside" to "O-O".
/// Text without such words is returned unchanged.
std::string words_to_notation(std::string_view text);

/// A capture described only by the capturing and the captured piece: "knight takes pawn".
struct SpokenCapture {
    PieceKind captor;
    PieceKind victim;
};

std::optional<SpokenCapture> parse_spoken_capture(std::string_view text);

/// Parses a piece kind from its name, the plural of its name, or its letter.
std::optional<PieceKind> parse_kind_word(std::string_view word);

/// Describes a legal move in spoken words: "knight from g8 takes pawn on f6, check".
std::string move_in_words(const Board& board, Move move);

} // namespace heatmate
