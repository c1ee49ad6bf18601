#pragma once

#include "library/index/indexer.hpp"
#include "library/index/volume.hpp"
#include "storage/paths.hpp"

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace heatmate::library {

std::filesystem::path folder_of(GameFolder game_folder, const DataPaths& folders);
/// The folder of the cache that holds a shelf's volumes. Empty if there is no cache.
std::filesystem::path cache_of(GameFolder game_folder, const DataPaths& folders);

/// A name for a new volume of a shelf, in a folder that has been made. Empty if there is no cache.
std::filesystem::path new_volume_path(GameFolder game_folder, const DataPaths& folders);

bool is_pgn_name(std::string_view name);

/// The volumes that cover the PGN files of one folder, each file once. PGN is the truth: whatever
/// the cache lacks, or has wrong, is read again. If the cache cannot be written, memory serves.
class FolderIndex {
public:
    FolderIndex(GameFolder game_folder, DataPaths folders, const IndexLimits& limits)
        : game_folder_(game_folder), folders_(std::move(folders)), limits_(limits) {}

    /// Brings it up to date, unless it is stopped.
    void refresh(const JobControl& job_control);
    /// Throws away a volume, if it is one of its own, and reads its files again.
    void mend(const CorruptData& damage, const JobControl& job_control);

    GameFolder game_folder() const { return game_folder_; }
    std::filesystem::path folder() const { return folder_of(game_folder_, folders_); }

    struct OpenVolume {
        std::unique_ptr<Volume> volume;
        std::filesystem::path path;
        /// Its files that are not stale, as places in the folder's listing, and their bytes.
        std::vector<std::size_t> files{};
        std::uint64_t size = 0;
    };

    const std::vector<OpenVolume>& volumes() const { return volumes_; }

private:
    void open_volumes();
    std::vector<platform::FileInfo> claim(const std::vector<platform::FileInfo>& files);
    void build(std::vector<platform::FileInfo> files, const JobControl& job_control);

    GameFolder game_folder_;
    DataPaths folders_;
    IndexLimits limits_;
    std::vector<OpenVolume> volumes_;
    /// Those that were found damaged, which a cache that cannot be written still has.
    std::vector<std::filesystem::path> distrusted_;
};

} // namespace heatmate::library
