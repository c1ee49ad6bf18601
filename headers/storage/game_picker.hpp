#pragma once

#include "core/expected.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/scanner.hpp"

#include <cstdint>
#include <filesystem>
#include <istream>
#include <optional>
#include <span>
#include <string>
#include <system_error>

namespace heatmate {

/// The game with this number, counted from 1, of a PGN stream. `name` is for the error.
Expected<PgnGame> read_numbered_game(PgnScanner& scanner, std::int64_t number,
                                     const std::string& name);
/// The same with its doubts.
Expected<ReadGame> read_numbered_game(PgnScanner& scanner, std::int64_t number,
                                      const std::string& name, const Dialect& dialect);

/// The same before any of its moves is played.
Expected<ScannedGame> scan_numbered_game(PgnScanner& scanner, std::int64_t number,
                                         const std::string& name);

/// Enough games to keep all cores busy, and few enough that memory does not grow with the file.
std::vector<ScannedGame> next_batch(PgnScanner& scanner);

/// Why a file could not be written, with its name.
Error unwritable(const std::filesystem::path& path, const Error& cause);
Error unwritable(const std::filesystem::path& path, std::error_code cause);

/// Writes a game to a file that the user named. It never writes what could not be read again, nor
/// over a game that is being played.
std::optional<Error> write_game_file(const std::filesystem::path& path, const PgnGame& game);
std::optional<Error> write_games_file(const std::filesystem::path& path,
                                      std::span<const PgnGame> games);

/// "2024.03.09  Player A - Player B  1-0". Without players it has its chapter or its event, and
/// without those its first moves.
std::string caption_of(const ScannedGame& game);
/// "Player A against Player B, White won, 2024-03-09".
std::string spoken_caption_of(const ScannedGame& game);

bool has_several_games(std::istream& input);

} // namespace heatmate
