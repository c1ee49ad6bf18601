#pragma once

#include "core/expected.hpp"
#include "notation/pgn/pgn_game.hpp"

#include <string>

namespace heatmate {

/// Writes a game in PGN export format, ending in a blank line. Tags and comments are written so
/// that their contents cannot be mistaken for PGN syntax.
std::string to_pgn(const PgnGame& game);

/// Writes a game as PGN, or returns an error if the text would exceed a limit of the PGN reader.
Expected<std::string> to_readable_pgn(const PgnGame& game);

} // namespace heatmate
