#pragma once

#include "notation/pgn/parser.hpp"

#include <sstream>
#include <string>

namespace heatmate {

/// The first game of a text that has one.
inline Expected<PgnGame, PgnError> parse_first_game(const std::string& text) {
    std::istringstream input(text);
    return parse_game(PgnScanner(input).next_game().value());
}

} // namespace heatmate
