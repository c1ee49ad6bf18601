#pragma once

#include <filesystem>
#include <istream>
#include <memory>
#include <string>
#include <string_view>

namespace heatmate::tuning {

/// It throws if the file cannot be read, and says why.
std::unique_ptr<std::istream> open_or_throw(const std::filesystem::path& path);

/// Both throw if they fail. A file is replaced at once, so that a kill leaves the old or the new.
std::string read_whole(const std::filesystem::path& path);
void write_whole(const std::filesystem::path& path, std::string_view bytes);

} // namespace heatmate::tuning
