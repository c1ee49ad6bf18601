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

/// Parses game `number` (from 1) of a PGN stream, and returns it with the parser's warnings. `name`
/// is the file name for error messages.
Expected<ParsedGame> read_numbered_game(PgnScanner& scanner, std::int64_t number,
                                        const std::string& name, const PgnReadOptions& pgn_options);

/// Finds game `number` (from 1) of a PGN stream and returns its tags and tokens, without parsing
/// its moves.
Expected<ScannedGame> scan_numbered_game(PgnScanner& scanner, std::int64_t number,
                                         const std::string& name);

/// Scans the next batch of PGN games for parallel parsing: enough to keep all cores busy, and few
/// enough that memory does not grow with the file.
std::vector<ScannedGame> next_batch(PgnScanner& scanner);

/// A game's one-line caption for lists: "2024.03.09  Player A - Player B  1-0". A game without
/// player names is shown by its chapter or event, or failing those by its first moves.
std::string caption_of(const ScannedGame& game);
/// A game's caption for screen readers: "Player A against Player B, White won, 2024-03-09".
std::string spoken_caption_of(const ScannedGame& game);

bool has_several_games(std::istream& input);

} // namespace heatmate
