#pragma once

#include "notation/pgn/pgn_game.hpp"
#include "rules/board.hpp"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace heatmate::library {

/// A fact about a game that a word can search for, however the game's site spells it.
enum class Keyword : std::uint8_t {
    checkmate,
    resignation,
    time_forfeit,
    abandonment,
    stalemate,
    repetition,
    fifty_moves,
    insufficient_material,
    agreement,
    bullet,
    blitz,
    rapid,
    classical,
    correspondence,
    chess960
};

/// How a game ended, its speed and its variant, as far as they are known.
std::vector<Keyword> keywords_of(const PgnGame& game, const Board& end);

/// The keyword that a word in small letters means: "timeout" and "flagged" are `time_forfeit`.
std::optional<Keyword> keyword_named(std::string_view word);

} // namespace heatmate::library
