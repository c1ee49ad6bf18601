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

/// Reads a match's starting positions: PGN games, or one FEN or EPD per line. `name` is the file
/// name for messages. Warnings about the PGN games are appended to `warnings`.
Expected<std::vector<GameLine>> read_openings(std::istream& input, const std::string& name,
                                              const PgnReadOptions& pgn_options,
                                              std::vector<std::string>& warnings);

/// Returns all Chess960 starting positions, in random order.
std::vector<GameLine> chess960_openings(Random& random);

/// Returns the lines of the built-in opening book that have at least four plies, in random order.
std::vector<GameLine> book_openings(Random& random);

/// Returns an opening line extended by a few moves of the heatmap bot.
GameLine with_more_moves(const GameLine& line, Seed seed);

} // namespace heatmate
