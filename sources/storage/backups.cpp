#include "storage/backups.hpp"

#include "core/time.hpp"
#include "core/unicode.hpp"
#include "platform/atomic_file.hpp"

#include <algorithm>

namespace heatmate {
namespace {

void remove_oldest_backups(const std::filesystem::path& folder) {
    constexpr std::uint64_t most_bytes = 1UL << 30;
    std::vector<platform::FileInfo> files = platform::files_in(folder);
    std::ranges::sort(files, std::greater(), &platform::FileInfo::modified);
    std::error_code ignored;
    // One huge file counts as half the room, so that it neither goes at once nor pushes all others
    // out.
    for (std::uint64_t bytes = 0; const platform::FileInfo& file : files)
        if ((bytes += std::min(file.size, most_bytes / 2)) > most_bytes)
            std::filesystem::remove(folder / file.name, ignored);
}

} // namespace

Expected<std::filesystem::path> keep_backup(const DataPaths& folders,
                                            const std::filesystem::path& name,
                                            const platform::ContentWriter& contents) {
    constexpr std::size_t widest_name = 50;
    const std::filesystem::path folder = folders.backups();
    std::error_code error = platform::make_private_folder(folder);
    remove_oldest_backups(folder);
    const std::string time = local_time_text(std::chrono::system_clock::now(), "%Y-%m-%d-%H%M%S");
    for (int attempt = 1; !error || error == std::errc::file_exists; ++attempt) {
        const std::filesystem::path path =
            folder / (time + (attempt == 1 ? "" : "_" + std::to_string(attempt)) + "-" +
                      shortened(printable(name.filename().string()), widest_name));
        if (!(error = platform::AtomicFile(path).create(contents)))
            return path;
    }
    return Error{"no backup can be kept in " + folder.string() + ": " + error.message()};
}

} // namespace heatmate
