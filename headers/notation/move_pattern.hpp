#pragma once

#include "core/castling.hpp"
#include "notation/piece_letters.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace heatmate {

/// What the text of a move says, before any board is asked. Whatever it leaves open is empty.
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

/// The text without what may follow a move: check signs, "!?" and "e.p.".
std::string_view without_suffixes(std::string_view text);

/// Reads "O-O", "0-0-0", "oo" and the like.
std::optional<Wing> parse_castling(std::string_view text);

/// The ways to read a move, the likelier first. There are two only where a letter such as "b" may
/// be a file or a piece, and none where the text is no move.
std::vector<MovePattern> parse_patterns(std::string_view text);
std::vector<MovePattern> parse_patterns(std::string_view text, PieceLetters letters);

/// Whether a word may be a move in some language or other, perhaps with a slip in it.
bool could_be_move(std::string_view word);

} // namespace heatmate
