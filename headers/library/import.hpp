#pragma once

#include "library/index/indexer.hpp"
#include "library/index/limits.hpp"
#include "storage/game_source.hpp"
#include "storage/paths.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace heatmate::library {

/// What an import does with the games that the user has deleted from the library.
enum class DeletedGames : std::uint8_t { come_back, stay_deleted };

/// The input of one import into the game library: a PGN file, a folder tree of PGN files,
/// standard input or pasted text.
struct ImportSource {
    /// The absolute path of the imported file or folder, or "-" for standard input. `import
    /// --forget` identifies the import by it.
    std::string origin;
    std::vector<GameSource> sources;
    /// The total size of the input in bytes; zero if unknown.
    std::uintmax_t size = 0;
    DeletedGames deleted = DeletedGames::come_back;

    static ImportSource of_path(const std::filesystem::path& path, PgnReadOptions pgn_options);
    /// Pasted PGN. Its `name` stands in messages, and is the import's origin.
    static ImportSource of_text(std::string name, std::string pgn, PgnReadOptions pgn_options);
};

/// The outcome of an import into the game library: how many games were new, duplicates or refused.
struct ImportReport {
    std::int64_t games = 0;
    std::int64_t duplicates = 0;
    /// How many of the duplicate games differ from the library's copy, for example in their
    /// comments.
    std::int64_t merged = 0;
    std::int64_t refused = 0;
    /// Whether a file could not be read or held no game, or the library could not be written.
    bool has_failed = false;
    /// The player who appears in at least nine of ten imported games, if there is exactly one. This
    /// is probably the user.
    std::optional<std::string> frequent_player{};

    /// Adds the counts of a later import.
    ImportReport& operator+=(const ImportReport& later) {
        games += later.games;
        duplicates += later.duplicates;
        merged += later.merged;
        refused += later.refused;
        has_failed = has_failed || later.has_failed;
        return *this;
    }
};

/// An import's summary line, in the stable format for scripts: "Imported: 120 games, 3 duplicates,
/// 1 refused".
std::string script_line_for(const ImportReport& report);

/// A sentence that says how many imported duplicates differed from the library's copy and were
/// merged with it; empty if none did.
std::string merging_remark(const ImportReport& report);

/// Imports games into the library. Each source becomes one PGN file there, written atomically. A
/// cancelled import keeps the games read so far. A deleted game comes back, and counts as new.
/// `tell` receives a message for each refused game, warning and failure.
ImportReport import_games(const DataPaths& folders, const std::vector<ImportSource>& import_sources,
                          const JobControl& job_control,
                          const std::function<void(const std::string&)>& tell,
                          const IndexLimits& limits = {});

/// Removes the games that were imported from a file or folder, and returns how many are gone. Games
/// that another import also had stay. The file's name alone is enough, in case it has moved.
Expected<std::size_t> forget_import(const DataPaths& folders, const std::filesystem::path& typed,
                                    const IndexLimits& limits = {});

} // namespace heatmate::library
