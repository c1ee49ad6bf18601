#include "library/index/folder_index.hpp"

#include "core/hash.hpp"
#include "core/text.hpp"
#include "platform/atomic_file.hpp"
#include "platform/mapped_file.hpp"

#include <algorithm>
#include <random>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace heatmate::library {

namespace {

constexpr std::string_view volume_ending = ".index";

void remove_volume(const std::filesystem::path& path) {
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
}

std::shared_ptr<const std::string_view> in_memory(const platform::ContentWriter& contents) {
    const auto kept = std::make_shared<std::pair<std::string, std::string_view>>();
    const auto append = [&kept](std::string_view bytes) {
        kept->second = kept->first += bytes;
        return std::error_code();
    };
    return contents(append) ? nullptr
                            : std::shared_ptr<const std::string_view>(kept, &kept->second);
}

} // namespace

std::filesystem::path folder_of(GameFolder game_folder, const DataPaths& folders) {
    return game_folder == GameFolder::played    ? folders.games
           : game_folder == GameFolder::studies ? folders.studies()
                                                : folders.library();
}

/// Named by the folder's hash, since several data folders may share one cache.
std::filesystem::path cache_of(GameFolder game_folder, const DataPaths& folders) {
    return folders.cache.empty()
               ? folders.cache
               : folders.cache / "index" /
                     std::to_string(hash_of(folder_of(game_folder, folders).string()));
}

std::filesystem::path new_volume_path(GameFolder game_folder, const DataPaths& folders) {
    const std::filesystem::path cache = cache_of(game_folder, folders);
    if (cache.empty() || platform::make_private_folder(cache))
        return {};
    platform::remove_abandoned_temp_files(cache, {});
    std::random_device chance;
    return cache / (std::to_string(std::uint64_t{chance()} << 32 | chance()) += volume_ending);
}

bool is_pgn_name(std::string_view name) {
    return name.size() > 4 && to_lower(name.substr(name.size() - 4)) == ".pgn";
}

void FolderIndex::refresh(const JobControl& job_control) {
    // Open the volumes before listing the PGN files. Otherwise a volume that another process writes
    // meanwhile would seem to cover a deleted file.
    open_volumes();
    std::vector<platform::FileInfo> files = platform::files_in(folder());
    std::erase_if(files, [](const platform::FileInfo& file) { return !is_pgn_name(file.name); });
    std::vector<platform::FileInfo> small;
    for (platform::FileInfo& file : claim(files))
        if (file.size >= limits_.large_file)
            build({file}, job_control);
        else
            small.push_back(std::move(file));
    if (small.empty())
        return;
    // Each saved game would add a volume, so a new volume absorbs those of similar or smaller size,
    // as long as that stays quick.

    std::uint64_t size = 0;
    for (const platform::FileInfo& file : small)
        size += file.size;
    std::ranges::sort(volumes_, std::greater(), &OpenVolume::size);
    for (; !volumes_.empty() && volumes_.back().size <= 2 * size &&
           size + volumes_.back().size <= limits_.largest_merge;
         volumes_.pop_back()) {
        size += volumes_.back().size;
        for (const std::size_t file : volumes_.back().files)
            small.push_back(files[file]);
        remove_volume(volumes_.back().path);
    }
    build(std::move(small), job_control);
}

void FolderIndex::repair(const CorruptData& damage, const JobControl& job_control) {
    const auto opened = std::ranges::find(
        volumes_, damage.where, [](const OpenVolume& one) { return &one.volume->reader(); });
    if (opened == volumes_.end())
        return;
    remove_volume(opened->path);
    corrupt_paths_.push_back(opened->path);
    refresh(job_control);
}

void FolderIndex::open_volumes() {
    volumes_.clear();
    const std::filesystem::path cache = cache_of(game_folder_, folders_);
    std::vector<platform::FileInfo> files = platform::files_in(cache);
    std::ranges::sort(files, std::greater(), &platform::FileInfo::size);
    for (const platform::FileInfo& file : files) {
        const std::filesystem::path path = cache / file.name;
        try {
            if (file.name.ends_with(volume_ending) && std::ranges::count(corrupt_paths_, path) == 0)
                volumes_.push_back({std::make_shared<IndexVolume>(platform::map_file(path)), path});
        } catch (const CorruptData&) {
            remove_volume(path);
        }
    }
}

/// Gives each file to the first volume that has it as it is now, and returns those that none has.
std::vector<platform::FileInfo> FolderIndex::claim(const std::vector<platform::FileInfo>& files) {
    std::unordered_map<FileChangeStamp, std::size_t> unclaimed(files.size());
    for (std::size_t index = 0; index < files.size(); ++index)
        unclaimed.emplace(stamp_of(files[index]), index);
    for (OpenVolume& opened : volumes_) {
        for (std::size_t file = 0; file < opened.volume->files().size(); ++file) {
            if (const auto claimed = unclaimed.extract(opened.volume->files()[file].stamp)) {
                opened.files.push_back(claimed.mapped());
                opened.size += files[claimed.mapped()].size;
            } else {
                opened.volume->mark_stale(file);
            }
        }
        if (opened.files.empty())
            remove_volume(opened.path);
    }
    std::erase_if(volumes_, [](const OpenVolume& opened) { return opened.files.empty(); });
    std::vector<platform::FileInfo> rest;
    for (const auto& [stamp, index] : unclaimed)
        rest.push_back(files[index]);
    return rest;
}

void FolderIndex::build(std::vector<platform::FileInfo> files, const JobControl& job_control) {
    std::ranges::sort(files, {}, [](const platform::FileInfo& file) {
        return std::tie(file.modified, file.name);
    });
    const platform::ContentWriter contents = [&](const platform::ByteSink& sink) {
        return write_volume(sink, game_folder_, folder(), files, limits_, job_control);
    };
    const std::filesystem::path path = new_volume_path(game_folder_, folders_);
    auto bytes = path.empty() || platform::AtomicFile(path).create(contents)
                     ? nullptr
                     : platform::map_file(path);
    if (!bytes)
        bytes = in_memory(contents);
    // It counts as large, so that this refresh does not merge it away.
    if (bytes)
        volumes_.push_back(
            {std::make_shared<IndexVolume>(std::move(bytes)), path, {}, limits_.large_file});
}

} // namespace heatmate::library
