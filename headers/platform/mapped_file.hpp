#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

namespace heatmate::platform {

/// A file's bytes, of which only those that are looked at are read. They last as long as the
/// pointer does, even if the file is removed. Null if it is empty or cannot be read.
std::shared_ptr<const std::string_view> map_file(const std::filesystem::path& path);

} // namespace heatmate::platform
