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
/// The cache folder that holds the index files for a folder of games; empty if there is no cache.
std::filesystem::path cache_of(GameFolder game_folder, const DataPaths& folders);

/// A path for a new index file in the cache, whose folder is created if need be; empty if there is
/// no usable cache.
std::filesystem::path new_volume_path(GameFolder game_folder, const DataPaths& folders);

bool is_pgn_name(std::string_view name);

/// The index of one folder of PGN files: a set of volumes that covers each file once. The PGN is
/// authoritative, so whatever the cache lacks or has wrong is indexed again. If the cache cannot be
/// written, the index is kept in memory.
class FolderIndex {
public:
    FolderIndex(GameFolder game_folder, DataPaths folders, const IndexLimits& limits)
        : game_folder_(game_folder), folders_(std::move(folders)), limits_(limits) {}

    /// Indexes the folder's new and changed PGN files, unless the job is cancelled.
    void refresh(const JobControl& job_control);
    /// Discards the corrupt index file, if it belongs to this folder, and indexes its PGN files
    /// again.
    void repair(const CorruptData& damage, const JobControl& job_control);

    GameFolder game_folder() const { return game_folder_; }
    std::filesystem::path folder() const { return folder_of(game_folder_, folders_); }

    /// An index file that is open, and the PGN files for which it is up to date.
    struct OpenVolume {
        std::shared_ptr<IndexVolume> volume;
        std::filesystem::path path;
        /// The volume's unchanged PGN files, as indexes into the folder's listing. `size` is their
        /// total in bytes.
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
    /// Index files found to be corrupt. They are remembered because a read-only cache cannot delete
    /// them.
    std::vector<std::filesystem::path> corrupt_paths_;
};

} // namespace heatmate::library
