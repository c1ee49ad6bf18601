#pragma once

#include "core/expected.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/scanner.hpp"

#include <cstdint>
#include <filesystem>
#include <istream>
#include <optional>
#include <string>

namespace heatmate {

/// The game with this number, counted from 1, of a PGN stream. `name` is for the error.
Expected<PgnGame> read_numbered_game(PgnScanner& scanner, std::int64_t number,
                                     const std::string& name);
/// The same with its doubts.
Expected<ParsedGame> read_numbered_game(PgnScanner& scanner, std::int64_t number,
                                        const std::string& name, const PgnOptions& pgn_options);

/// The same before any of its moves is played.
Expected<ScannedGame> scan_numbered_game(PgnScanner& scanner, std::int64_t number,
                                         const std::string& name);

/// Enough games to keep all cores busy, and few enough that memory does not grow with the file.
std::vector<ScannedGame> next_batch(PgnScanner& scanner);

/// "2024.03.09  Player A - Player B  1-0". Without players it has its chapter or its event, and
/// without those its first moves.
std::string caption_of(const ScannedGame& game);
/// "Player A against Player B, White won, 2024-03-09".
std::string spoken_caption_of(const ScannedGame& game);

bool has_several_games(std::istream& input);

} // namespace heatmate
