#pragma once

#include "core/expected.hpp"
#include "notation/pgn/pgn_game.hpp"

#include <filesystem>
#include <optional>
#include <span>
#include <system_error>

namespace heatmate {

/// Why a file could not be written, with its name.
Error unwritable(const std::filesystem::path& path, const Error& cause);
Error unwritable(const std::filesystem::path& path, std::error_code cause);

/// Writes a game to a file that the user named. It never writes what could not be read again, nor
/// over a game that is being played.
std::optional<Error> write_game_file(const std::filesystem::path& path, const PgnGame& game);
std::optional<Error> write_games_file(const std::filesystem::path& path,
                                      std::span<const PgnGame> games);

} // namespace heatmate
