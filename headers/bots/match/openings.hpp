#pragma once

#include "core/expected.hpp"
#include "core/random.hpp"
#include "core/setup.hpp"
#include "notation/pgn/parser.hpp"

#include <cstddef>
#include <istream>
#include <string>
#include <vector>

namespace heatmate {

/// Reads starting positions: PGN games, or one FEN or EPD a line. `name` is for messages.
Expected<std::vector<GameLine>> read_openings(std::istream& input, const std::string& name);
/// The same in a dialect, adding the doubts about its games to a list.
Expected<std::vector<GameLine>> read_openings(std::istream& input, const std::string& name,
                                              const PgnOptions& pgn_options,
                                              std::vector<std::string>& doubts);

/// All starts of Chess960, in random order.
std::vector<GameLine> chess960_openings(Random& random);

/// The lines of the built-in book, in random order.
std::vector<GameLine> book_openings(Random& random);

/// A line with a few moves of the heatmap bot behind it.
GameLine with_more_moves(const GameLine& line, Seed seed);

/// A line of the built-in book for each of `count` pairs of games, in random order. Once the lines
/// run out they come again, with a few moves of the heatmap bot behind them.
std::vector<GameLine> varied_openings(std::size_t count, Random& random);

} // namespace heatmate
