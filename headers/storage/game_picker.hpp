#pragma once

#include "core/expected.hpp"
#include "notation/pgn/scanner.hpp"

#include <cstdint>
#include <istream>
#include <string>

namespace heatmate {

/// The game with this number, counted from 1, of a PGN stream. `name` is for the error.
Expected<PgnGame> read_numbered_game(PgnScanner& scanner, std::int64_t number,
                                     const std::string& name, Variant untagged = Variant::standard);

/// "2024.03.09  Player A - Player B  1-0".
std::string caption_of(const ScannedGame& game);

bool has_several_games(std::istream& input);

} // namespace heatmate
