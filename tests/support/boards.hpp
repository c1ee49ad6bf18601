#pragma once

#include "core/random.hpp"
#include "rules/game.hpp"

#include <string_view>
#include <vector>

namespace heatmate {

/// Builds a board from a FEN that the test knows to be valid.
Board board_from(std::string_view fen);

/// Builds a board from a diagram of eight rows of FEN letters and dots, plus the remaining FEN
/// fields.
Board drawn_board(std::string_view diagram, std::string_view fields = "w - - 0 1");

/// Parses a move on a board. Throws unless the text is a legal move.
Move move_on(const Board& board, std::string_view text);

/// Builds a game from moves separated by spaces.
Game game_of(std::string_view moves, const Board& start = Board());

/// Plays random legal moves until the game ends or `most_plies` are played.
Game random_game(Random& random, int most_plies, const Board& start = Board());

/// Start positions from which random games soon castle, promote, capture en passant and repeat.
std::vector<Board> varied_starts();

/// Mirrors a position: flips the board vertically and swaps the colours.
PositionSetup with_colours_changed(const PositionSetup& setup);

} // namespace heatmate
