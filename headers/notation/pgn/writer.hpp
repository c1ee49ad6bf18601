#pragma once

#include "core/expected.hpp"
#include "notation/pgn/pgn_game.hpp"

#include <string>

namespace heatmate {

/// A game in the standard's export form, ending in a blank line. Whatever its tags and comments
/// hold stays text.
std::string to_pgn(const PgnGame& game);

/// The same, unless the text would be past a limit of the reader.
Expected<std::string> to_readable_pgn(const PgnGame& game);

} // namespace heatmate
