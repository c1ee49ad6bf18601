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
    /// For what can be made again.
    std::filesystem::path cache{};

    std::filesystem::path studies() const { return games.empty() ? games : games / "studies"; }
    std::filesystem::path library() const { return games.empty() ? games : games / "library"; }
    std::filesystem::path backups() const { return games.empty() ? games : games / "backups"; }
    std::filesystem::path progress() const { return games.empty() ? games : games / "progress"; }

    /// By the XDG base directory rules.
    static DataPaths from(const platform::Environment& environment);

    /// A path as it is typed or dropped into a terminal: with `~`, in quotes, or with escaped
    /// spaces.
    std::filesystem::path resolve(std::string_view typed) const;
};

/// Opens a file or a pipe to read, or says why not, with its name.
Expected<std::unique_ptr<std::istream>> open_to_read(const std::filesystem::path& path);

/// The same where the program must go on listening: it takes plain files alone, since a pipe can
/// wait for ever, and Ctrl-C makes the stream go bad.
Expected<std::unique_ptr<std::istream>> open_without_waiting(const std::filesystem::path& path);

} // namespace heatmate
