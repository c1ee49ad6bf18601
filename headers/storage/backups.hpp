#pragma once

#include "core/expected.hpp"
#include "platform/files.hpp"
#include "storage/paths.hpp"

#include <filesystem>

namespace heatmate {

/// Saves contents that a write or an edit is about to discard as a new file in the `backups`
/// folder, and returns that file's path. The oldest backups are removed once the folder exceeds 1
/// GiB.
Expected<std::filesystem::path> keep_backup(const DataPaths& folders,
                                            const std::filesystem::path& name,
                                            const platform::ContentWriter& contents);

} // namespace heatmate
