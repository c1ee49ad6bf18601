#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace heatmate::tuning {

/// Both throw if they fail. A file is replaced at once, so that a kill leaves the old or the new.
std::string read_whole(const std::filesystem::path& path);
void write_whole(const std::filesystem::path& path, std::string_view bytes);

} // namespace heatmate::tuning
