#pragma once

#include "core/random.hpp"
#include "rules/game.hpp"

#include <string_view>
#include <vector>

namespace heatmate {

/// The board of a FEN that the test knows to be good.
Board board_from(std::string_view fen);

/// A board drawn as eight rows of FEN letters and dots, and the other fields of its FEN.
Board drawn_board(std::string_view diagram, std::string_view fields = "w - - 0 1");

/// The move that a text stands for. It throws unless that is a legal one.
Move move_on(const Board& board, std::string_view text);

/// A game of moves separated by spaces.
Game game_of(std::string_view moves, const Board& start = Board());

/// Random legal moves until the game ends or `most_plies` are played.
Game random_game(Random& random, int most_plies, const Board& start = Board());

/// Starting points from which random games soon castle, promote, take en passant and repeat.
std::vector<Board> varied_starts();

/// The same position with the board turned over and the colours swapped.
Setup with_colours_changed(const Setup& setup);

} // namespace heatmate
