#pragma once

#include "core/text.hpp"
#include "notation/pgn/cursor.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/writer.hpp"

#include <sstream>
#include <string>

namespace heatmate {

/// Parses the first game of a PGN text, which must contain one.
inline Expected<PgnGame, PgnError> parse_first_game(const std::string& text) {
    std::istringstream input(text);
    return parse_game(PgnScanner(input).next_game().value());
}

inline Cursor cursor_on(const std::string& pgn) {
    return Cursor(*parse_first_game(pgn));
}

/// A game's PGN movetext on one line, with its comments and result.
inline std::string movetext_of(const PgnGame& game) {
    const std::string pgn = to_pgn(game);
    return join(split_words(pgn.substr(pgn.find("\n\n"))), " ");
}

inline std::string movetext_of(const Cursor& cursor) {
    return movetext_of(cursor.game());
}

} // namespace heatmate
