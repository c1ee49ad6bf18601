#pragma once

#include "notation/pgn/pgn_game.hpp"

#include <string>

namespace heatmate {

/// A game in the standard's export form, ending in a blank line. Whatever its tags and comments
/// hold stays text.
std::string to_pgn(const PgnGame& game);

} // namespace heatmate
