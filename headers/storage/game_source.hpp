#pragma once

#include "core/expected.hpp"
#include "notation/pgn/parser.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <istream>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace heatmate {

/// A hash of a game's PGN text that ignores layout. It finds the game in its file again after the
/// games have been reordered.
enum class GameFingerprint : std::uint64_t {};

/// A game read from a PGN file that may hold many, with what is needed to find it there again.
struct GamePickedFromFile {
    PgnGame game{};
    std::vector<PgnError> warnings{};
    /// The game's number in its file, starting at 1.
    std::int64_t number = 1;
    std::optional<GameFingerprint> fingerprint{};
    bool is_last = true;
};

/// One line in the list of a PGN file's games.
struct ListedGame {
    std::int64_t number;
    std::string caption;
    /// The caption as worded for screen readers.
    std::string spoken{};
};

/// A PGN file or text with any number of games. It is streamed from the start on each use, so it
/// may be of any size.
struct GameSource {
    /// The source's name, as shown in titles and error messages.
    std::string name;
    /// The path of the PGN file; empty if the source is not a regular file.
    std::filesystem::path path;
    std::function<Expected<std::unique_ptr<std::istream>>()> read;
    PgnReadOptions pgn_options{};

    static GameSource of_file(const std::filesystem::path& path, PgnReadOptions pgn_options);
    static GameSource of_text(std::string name, std::string text, PgnReadOptions pgn_options);

    /// What `pick` does when a game cannot be parsed: fail, or skip to the next game with a
    /// warning.
    enum class OnUnreadableGame : std::uint8_t { fail, take_next };
    Expected<GamePickedFromFile> pick(std::int64_t number,
                                      OnUnreadableGame if_bad = OnUnreadableGame::fail) const;
    /// Lists up to `count` games, starting at game number `first`. If `wanted` is given, only games
    /// whose tags contain its words are listed.
    Expected<std::vector<ListedGame>> list(std::int64_t first, std::size_t count,
                                           std::string_view wanted = "") const;
};

GameFingerprint fingerprint_of(const ScannedGame& game);

/// Identifies a game in a PGN file: by its fingerprint, and among identical games by its number.
struct GameIdInFile {
    GameFingerprint fingerprint{};
    std::int64_t number = 1;
};

/// Locates games in a PGN file that are unchanged since they were read, and returns their byte
/// ranges (without movetext) in the order of `places`. If any is missing, the result is empty.
std::vector<ScannedGame> find_games(const std::filesystem::path& path,
                                    std::span<const GameIdInFile> places);

/// A game that has been edited in its PGN file since the program read it.
struct GameChangedOnDisk {
    GameIdInFile place;
    std::string caption;
};

/// Finds the edited version of `game` in the PGN source that it came from: the most similar game
/// that has the same players, event and round, or begins with at least half of the same moves.
std::optional<GameChangedOnDisk> find_counterpart(const GameSource& source, const PgnGame& game,
                                                  std::int64_t number);

} // namespace heatmate
