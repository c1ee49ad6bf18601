#pragma once

#include "library/library.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace heatmate::library {

// The files of the library's folder. Each import writes a PGN file. A game that another import
// has stored word for word is not stored again: a `.shared` file lists it, so that it stays when
// that other import is taken out. Both kinds of file name their origin in their first line.

/// The name by which an import is known: its whole path, or "-" for standard input.
std::string origin_of(const std::filesystem::path& path);

/// The first lines of a file of the library. With no origin, it holds games that an import has
/// left behind for others.
std::string heading_for(const std::string& origin);

/// A name in the folder that no file has, made of the plain letters of the origin's name.
std::filesystem::path free_path_for(const std::string& origin, const std::filesystem::path& folder,
                                    std::string_view ending);

inline constexpr std::string_view shared_ending = ".shared";

/// The files that came from one origin.
struct ImportFiles {
    std::vector<std::filesystem::path> games;
    std::vector<std::filesystem::path> shared;
};

/// By their origins. A PGN file that was put there by hand is its own origin.
std::map<std::string, ImportFiles> imports_in(const std::filesystem::path& folder);

/// The text of a `.shared` file, and the way back. The records have no offsets.
std::string shared_file_text(const std::string& origin, const std::vector<ImportedRecord>& records);
std::vector<ImportedRecord> shared_records_of(const ImportFiles& files);

} // namespace heatmate::library
