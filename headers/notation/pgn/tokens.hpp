#pragma once

#include "notation/pgn/pgn_game.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// One word of movetext taken apart: "12.Nf3!?" is a number, a move and a mark.
struct MoveWord {
    std::string_view number;
    /// What is left. It is a move, or nothing that PGN knows.
    std::string_view move;
    std::vector<Nag> marks;
};

MoveWord dissect_word(std::string_view word);

/// A mark in plain letters, as that reads it: "!?", "+/-", "$135".
std::string sign_of(Nag mark);
/// Reads a result as people write it, such as "½-½" or "1:0".
std::optional<GameResult> parse_result(std::string_view word);

bool is_null_move(std::string_view move);

/// Whether a line outside any game is a title or the like, and not the start of movetext.
bool is_prose(std::string_view line);

/// Whether any word of a line could be a move, so that the line is not skipped in silence.
bool may_hold_moves(std::string_view line);

/// Whether a line is one or more tags in their proper form.
bool is_tag_line(std::string_view line);

/// Whether a text begins as a game does: with a tag, or with move one.
bool looks_like_pgn(std::string_view text);

/// Reads what stands between a tag's brackets, however its quotes are written.
std::optional<Tag> parse_tag(std::string_view inside);

/// A comment as one printable line with single spaces.
std::string tidy_comment(std::string_view text);

} // namespace heatmate
