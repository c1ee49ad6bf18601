#pragma once

#include "core/expected.hpp"
#include "notation/pgn/scanner.hpp"

#include <string>

namespace heatmate {

inline constexpr int deepest_variation = 256;

/// Plays through a scanned game and all its variations. Whatever is not understood is an error.
Expected<PgnGame, PgnError> parse_game(const ScannedGame& scanned);

/// The same, for a game that may be of Chess960 without saying so.
Expected<PgnGame, PgnError> parse_game(const ScannedGame& scanned, Variant untagged);

} // namespace heatmate
