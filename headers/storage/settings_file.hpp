#pragma once

#include "storage/settings.hpp"

#include <filesystem>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

struct LoadedSettings {
    Settings settings{};
    /// One for each line that could not be used, which leaves its setting at the default.
    std::vector<std::string> complaints{};
};

/// Reads `key = value` lines. `name` is for the complaints.
LoadedSettings parse_settings(std::istream& input, const std::string& name);

/// A file that is not there gives the defaults.
LoadedSettings load_settings(const std::filesystem::path& path);

/// Changes one line of the file. All others stay, known or not, and so do the changes that other
/// running copies have made.
std::optional<Error> store_setting(const std::filesystem::path& path, std::string_view key,
                                   std::string_view value);

} // namespace heatmate
