#pragma once

#include "core/expected.hpp"
#include "platform/files.hpp"
#include "storage/paths.hpp"

#include <filesystem>

namespace heatmate {

/// Keeps what a write or an edit is about to drop, in a new file of the folder `backups`, and
/// returns that file. The oldest backups are removed once the folder holds more than 1 GiB.
Expected<std::filesystem::path> keep_backup(const DataPaths& folders,
                                            const std::filesystem::path& name,
                                            const platform::ContentWriter& contents);

} // namespace heatmate
