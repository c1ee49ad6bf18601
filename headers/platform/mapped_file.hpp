#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

namespace heatmate::platform {

/// Memory-maps a file for reading. The bytes stay valid as long as the pointer lives. Windows can
/// neither remove nor replace a large file meanwhile. Returns null if the file is empty or cannot
/// be read.
std::shared_ptr<const std::string_view> map_file(const std::filesystem::path& path);

} // namespace heatmate::platform
