#pragma once

#include "core/expected.hpp"
#include "library/index/identity.hpp"
#include "storage/paths.hpp"

#include <optional>
#include <set>

namespace heatmate::library {

/// The imported PGN records that the user has deleted. They are listed in the library's file
/// `deleted` and stay in their PGN files, so that a large import need not be indexed again.
using DeletedImports = std::set<ContentHash>;

DeletedImports read_deleted_imports(const DataPaths& folders);

/// Replaces the list of deleted records atomically. The caller must have held the `FolderLock` of
/// the library since it read the list.
std::optional<Error> write_deleted_imports(const DataPaths& folders, const DeletedImports& deleted);

} // namespace heatmate::library
