#pragma once

#include "core/text.hpp"
#include "notation/pgn/cursor.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/writer.hpp"

#include <sstream>
#include <string>

namespace heatmate {

/// The first game of a text that has one.
inline Expected<PgnGame, PgnError> parse_first_game(const std::string& text) {
    std::istringstream input(text);
    return parse_game(PgnScanner(input).next_game().value());
}

inline Cursor cursor_on(const std::string& pgn) {
    return Cursor(*parse_first_game(pgn));
}

/// A game's moves and notes on one line, with its result.
inline std::string movetext_of(const PgnGame& game) {
    const std::string pgn = to_pgn(game);
    return join(split_words(pgn.substr(pgn.find("\n\n"))), " ");
}

inline std::string movetext_of(const Cursor& cursor) {
    return movetext_of(cursor.game());
}

} // namespace heatmate
