#pragma once

#include "notation/pgn/pgn_game.hpp"
#include "rules/game.hpp"

#include <chrono>
#include <string>

namespace heatmate {

/// A game with its clock times and its end, as PGN. Who played it and when is for the caller to
/// add.
PgnGame record_of(const Game& game);

/// Writes a game's clock times and its end into a record that has its moves, in place of any
/// others.
void write_clocks_and_end(const Game& game, PgnGame& record);

/// The main line of a record as a game, with its clocks if it has them. An end that is not on the
/// board is left out, so that the game can be played on.
Game game_from(const PgnGame& record);

/// "2024.03.09", in local time.
std::string pgn_date(std::chrono::system_clock::time_point time);

} // namespace heatmate
