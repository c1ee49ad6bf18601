#pragma once

#include "core/expected.hpp"
#include "platform/environment.hpp"

#include <filesystem>
#include <istream>
#include <memory>
#include <string_view>

namespace heatmate {

/// Where the program keeps its files. A path is empty if the environment gives no home.
struct DataPaths {
    std::filesystem::path home{};
    std::filesystem::path games{};
    std::filesystem::path settings_file{};
    /// The cache folder, for files that can be rebuilt.
    std::filesystem::path cache{};

    std::filesystem::path studies() const { return games.empty() ? games : games / "studies"; }
    std::filesystem::path library() const { return games.empty() ? games : games / "library"; }
    std::filesystem::path repertoires() const {
        return games.empty() ? games : games / "repertoires";
    }
    /// The copies of Lichess studies. A sync overwrites them, so nothing else edits them.
    std::filesystem::path followed_studies() const {
        return games.empty() ? games : repertoires() / "lichess";
    }
    std::filesystem::path online() const { return games.empty() ? games : games / "online"; }
    std::filesystem::path backups() const { return games.empty() ? games : games / "backups"; }
    std::filesystem::path progress() const { return games.empty() ? games : games / "progress"; }

    /// Derives the program's folders from the environment's `user_folders`.
    static DataPaths from(const platform::Environment& environment);

    /// Interprets a path that was typed or dragged into a terminal: expands `~`, and removes quotes
    /// and the backslashes before spaces.
    std::filesystem::path resolve(std::string_view typed) const;
};

/// Opens a file or a pipe for reading. An error message gives the file's name and the reason.
Expected<std::unique_ptr<std::istream>> open_to_read(const std::filesystem::path& path);

/// Opens a file for reading while the interface must stay responsive. Pipes are refused, since they
/// can block for ever, and Ctrl-C makes the stream fail.
Expected<std::unique_ptr<std::istream>> open_without_waiting(const std::filesystem::path& path);

} // namespace heatmate
