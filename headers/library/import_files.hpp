#pragma once

#include "library/library.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace heatmate::library {

// The files in the library's folder. Each import writes one PGN file. A game identical to one that
// another import stored is not stored again: a `.shared` file lists it, so that it survives the
// removal of that other import. The first line of both kinds of file names the origin, the path
// that was imported.

/// The name that identifies an import: the absolute path that was imported, or "-" for standard
/// input.
std::string origin_of(const std::filesystem::path& path);

/// The heading of a file in the library's folder, which names the path it was imported from. An
/// empty origin marks games kept from a removed import because other imports share them.
std::string heading_for(const std::string& origin);

/// An unused path in `folder` for an import's file, named after the imported file without its
/// special characters.
std::filesystem::path free_path_for(const std::string& origin, const std::filesystem::path& folder,
                                    std::string_view ending);

inline constexpr std::string_view shared_ending = ".shared";

/// The library's PGN files and `.shared` files that were imported from one path.
struct FilesOfImport {
    std::vector<std::filesystem::path> games;
    std::vector<std::filesystem::path> shared;
};

/// Groups the files in the library's folder by the path they were imported from. A PGN file that
/// was copied there by hand is listed under its own path.
std::map<std::string, FilesOfImport> imports_in(const std::filesystem::path& folder);

/// Writing and reading `.shared` files, which list by hash the games that an import shares with
/// others. File offsets are not stored.
std::string shared_file_text(const std::string& origin,
                             const std::vector<ImportedGameOffset>& records);
std::vector<ImportedGameOffset> shared_records_of(const FilesOfImport& files);

} // namespace heatmate::library
