#pragma once

#include "core/expected.hpp"
#include "notation/pgn/parser.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace heatmate {

/// What a game is known by in a file, wherever in it that game has come to stand.
enum class Fingerprint : std::uint64_t {};

/// One game of several, and how to find it again.
struct PickedGame {
    PgnGame game{};
    std::vector<PgnError> doubts{};
    /// Counted from 1.
    std::int64_t number = 1;
    std::optional<Fingerprint> fingerprint{};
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
    Dialect dialect{};

    static GameSource of_file(const std::filesystem::path& path, Dialect dialect);
    static GameSource of_text(std::string name, std::string text, Dialect dialect);

    /// What to do about a game that cannot be read. One that is passed over becomes a doubt.
    enum class IfBad : std::uint8_t { fail, take_next };
    Expected<PickedGame> pick(std::int64_t number, IfBad if_bad = IfBad::fail) const;
    /// Up to `count` games from a number on, of those that have some text in one of their tags.
    Expected<std::vector<ListedGame>> list(std::int64_t first, std::size_t count,
                                           std::string_view wanted = "") const;
};

/// Whether a file has the game, just as it was when it was picked.
bool holds_game(const std::filesystem::path& path, Fingerprint fingerprint);

/// Puts a game in the place of that one, atomically, and returns its own fingerprint. All else in
/// the file stays byte for byte, but that UTF-16 becomes UTF-8. Among twins the number decides.
Expected<Fingerprint> replace_game_in(const std::filesystem::path& path, Fingerprint old,
                                      std::int64_t number, const PgnGame& game);

} // namespace heatmate
