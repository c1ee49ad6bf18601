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

/// What one import takes in: a file, the PGN files in and below a folder, or standard input.
struct ImportSource {
    /// Its whole path, or "-". By this it can be taken out again.
    std::string origin;
    std::vector<GameSource> sources;
    /// Of all of them, or zero if that is not known.
    std::uintmax_t size = 0;

    static ImportSource of_path(const std::filesystem::path& path, PgnOptions pgn_options);
};

struct ImportReport {
    std::int64_t games = 0;
    std::int64_t duplicates = 0;
    /// Those of the duplicates that are not word for word what the library had.
    std::int64_t merged = 0;
    std::int64_t refused = 0;
    /// Whether a file could not be read or held no game, or the library could not be written.
    bool has_failed = false;
    /// The one who played in nearly every game, if someone did.
    std::optional<std::string> regular{};
};

/// "Imported: 120 games, 3 duplicates, 1 refused".
std::string fixed_line_for(const ImportReport& report);

/// A sentence on the duplicates whose notes were added to their games; empty if there are none.
std::string merging_remark(const ImportReport& report);

/// Each delivery becomes one PGN file of the library, which appears whole or not at all. When it is
/// stopped, it keeps the games that it has read. `tell` gets each refusal, doubt and failure.
ImportReport import_games(const DataPaths& folders, const std::vector<ImportSource>& import_sources,
                          const JobControl& job_control,
                          const std::function<void(const std::string&)>& tell,
                          const IndexLimits& limits = {});

/// Takes out what was imported from a file or a folder, and says how many games have gone. Those
/// that another import had too stay. A bare name will do for a file that has moved.
Expected<std::size_t> forget_import(const DataPaths& folders, const std::filesystem::path& typed,
                                    const IndexLimits& limits = {});

} // namespace heatmate::library
