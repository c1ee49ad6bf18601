#pragma once

#include "notation/pgn/pgn_game.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// One word of PGN movetext, split into its parts: "12.Nf3!?" has a move number, a move and a NAG.
struct MovetextWord {
    std::string_view number;
    /// The word without its move number and NAGs: a move, or text that is not valid PGN.
    std::string_view move;
    std::vector<Nag> marks;
};

MovetextWord split_movetext_word(std::string_view word);

/// A NAG as ASCII text that `split_movetext_word` reads back: "!?", "+/-", "$135".
std::string sign_of(Nag mark);
/// Parses a game result, including informal forms such as "½-½" or "1:0".
std::optional<GameResult> parse_result(std::string_view word);

bool is_null_move(std::string_view move);

/// Whether a line outside any game is prose, such as a title, rather than the start of movetext.
bool is_prose(std::string_view line);

/// Whether any word of a line could be a move. Such a line is not skipped without a warning.
bool may_hold_moves(std::string_view line);

/// Whether a line consists of one or more well-formed PGN tags.
bool is_tag_line(std::string_view line);

/// Whether a text begins like a PGN game: with a tag, or with move one.
bool looks_like_pgn(std::string_view text);

/// Parses the text between a PGN tag's brackets, tolerating missing or irregular quotes.
std::optional<PgnTag> parse_tag(std::string_view inside);

/// Normalizes a PGN comment to one printable line with single spaces.
std::string tidy_comment(std::string_view text);

} // namespace heatmate
