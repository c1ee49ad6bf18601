#pragma once

#include <filesystem>
#include <istream>
#include <memory>
#include <string>
#include <string_view>

namespace heatmate::tuning {

/// Opens a file for reading, or throws an error that says why it cannot be read.
std::unique_ptr<std::istream> open_or_throw(const std::filesystem::path& path);

/// Returns all the bytes of a file. Throws if the file cannot be read.
std::string read_whole(const std::filesystem::path& path);
/// Replaces a file atomically, so that a kill leaves either the old or the new one. Throws if the
/// file cannot be written.
void write_whole(const std::filesystem::path& path, std::string_view bytes);

} // namespace heatmate::tuning
