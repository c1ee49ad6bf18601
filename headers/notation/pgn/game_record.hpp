#pragma once

#include "notation/pgn/pgn_game.hpp"
#include "rules/game.hpp"

#include <chrono>
#include <string>

namespace heatmate {

/// Converts a game to a `PgnGame`, with its clock times and outcome. The caller adds the tags for
/// the players and the date.
PgnGame record_of(const Game& game);

/// Writes a game's clock times and outcome into a `PgnGame` that already has its moves, replacing
/// any that were there.
void write_clocks_and_end(const Game& game, PgnGame& record);

/// Converts the main line of a `PgnGame` to a `Game`, with its clock times if it has them. An
/// outcome that is not on the board, such as resignation, is left out so that play can continue.
Game game_from(const PgnGame& record);

/// How a game ended according to its tags, in the words of any site. PGN's "normal" counts as
/// resignation, so ask the board first, and do not believe it of a draw.
std::optional<Termination> termination_in(const std::vector<PgnTag>& tags);

/// A date in PGN's format, in local time: "2024.03.09".
std::string pgn_date(std::chrono::system_clock::time_point time);

} // namespace heatmate
