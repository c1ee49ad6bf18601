#pragma once

#include "storage/settings.hpp"

#include <filesystem>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// The settings read from a file, with warnings about its bad lines.
struct LoadedSettings {
    Settings settings{};
    /// One warning for each unusable line of the settings file. Such a line leaves its setting at
    /// the default.
    std::vector<std::string> complaints{};
};

/// Parses settings from `key = value` lines. `name` is the file name for warnings.
LoadedSettings parse_settings(std::istream& input, const std::string& name);

/// Reads the settings file. A missing file gives the default settings.
LoadedSettings load_settings(const std::filesystem::path& path);

/// Writes one setting to the settings file. All other lines are kept, including unknown keys and
/// changes made by other running copies of the program.
std::optional<Error> store_setting(const std::filesystem::path& path, std::string_view key,
                                   std::string_view value);

} // namespace heatmate
