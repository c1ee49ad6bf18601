#pragma once

#include "core/castling.hpp"
#include "notation/piece_letters.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace heatmate {

/// The parsed text of a move, before it is matched against a position. Fields that the text does
/// not specify are empty.
struct MovePattern {
    std::optional<PieceKind> kind;
    std::optional<File> from_file;
    std::optional<Rank> from_rank;
    Square to;
    std::optional<PieceKind> promotion;
    bool claims_capture = false;

    std::optional<Square> from() const {
        return from_file && from_rank ? std::optional(Square(*from_file, *from_rank))
                                      : std::nullopt;
    }

    bool fits_origin(Square square) const {
        return from_file.value_or(square.file()) == square.file() &&
               from_rank.value_or(square.rank()) == square.rank();
    }
};

/// Strips the suffixes from a move's text: check signs, annotations such as "!?", and "e.p.".
std::string_view without_suffixes(std::string_view text);

/// Parses castling notation: "O-O", "0-0-0", "oo" and the like.
std::optional<Wing> parse_castling(std::string_view text);

/// The possible readings of a move's text, the likelier first. There are two only if a letter such
/// as "b" may be a file or a piece, and none if the text is not a move.
std::vector<MovePattern> parse_patterns(std::string_view text,
                                        PieceLetters letters = PieceLetters::english);

/// Whether a word could be a move in the notation of any language, perhaps with a typo.
bool could_be_move(std::string_view word);

} // namespace heatmate
