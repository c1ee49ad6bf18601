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

/// What a game is known by in a file, wherever in it that game has come to stand.
enum class GameFingerprint : std::uint64_t {};

/// One game of several, and how to find it again.
struct PickedGame {
    PgnGame game{};
    std::vector<PgnError> doubts{};
    /// Counted from 1.
    std::int64_t number = 1;
    std::optional<GameFingerprint> fingerprint{};
    bool is_last = true;
};

struct ListedGame {
    std::int64_t number;
    std::string caption;
    /// The same in words.
    std::string spoken{};
};

/// PGN with any number of games. It is read from its start each time, so it may be of any size.
struct GameSource {
    /// For titles and errors.
    std::string name;
    /// Empty unless it is a plain file.
    std::filesystem::path path;
    std::function<Expected<std::unique_ptr<std::istream>>()> read;
    PgnOptions pgn_options{};

    static GameSource of_file(const std::filesystem::path& path, PgnOptions pgn_options);
    static GameSource of_text(std::string name, std::string text, PgnOptions pgn_options);

    /// What to do about a game that cannot be read. One that is passed over becomes a doubt.
    enum class IfBad : std::uint8_t { fail, take_next };
    Expected<PickedGame> pick(std::int64_t number, IfBad if_bad = IfBad::fail) const;
    /// Up to `count` games from a number on, of those that have some text in one of their tags.
    Expected<std::vector<ListedGame>> list(std::int64_t first, std::size_t count,
                                           std::string_view wanted = "") const;
};

GameFingerprint fingerprint_of(const ScannedGame& game);

/// How a game is found again in its file: by what it says, and among twins by its number.
struct GameInFile {
    GameFingerprint fingerprint{};
    std::int64_t number = 1;
};

/// The games of a file that are just as they were when they were picked, without their movetext,
/// in the order of `places`. Empty unless all are there.
std::vector<ScannedGame> find_games(const std::filesystem::path& path,
                                    std::span<const GameInFile> places);

/// A game of a file that has been changed there since it was picked.
struct ChangedGame {
    GameInFile place;
    std::string caption;
};

/// The game of a source that is most like one that came from it, if any has the same tags or
/// begins with at least half of the same moves.
std::optional<ChangedGame> find_counterpart(const GameSource& source, const PgnGame& game,
                                            std::int64_t number);

} // namespace heatmate
