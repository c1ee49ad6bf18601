#include "library/deleted_imports.hpp"

#include "platform/atomic_file.hpp"
#include "storage/user_file.hpp"

#include <charconv>
#include <fstream>

namespace heatmate::library {
namespace {

std::filesystem::path path_of_deleted_list(const DataPaths& folders) {
    return folders.games.empty() ? "" : folders.library() / "deleted";
}

} // namespace

DeletedImports read_deleted_imports(const DataPaths& folders) {
    DeletedImports deleted;
    std::ifstream file(path_of_deleted_list(folders));
    for (std::string line; std::getline(file, line);)
        if (std::uint64_t hash = 0;
            std::from_chars(line.data(), line.data() + line.size(), hash).ec == std::errc())
            deleted.insert(ContentHash{hash});
    return deleted;
}

std::optional<Error> write_deleted_imports(const DataPaths& folders,
                                           const DeletedImports& deleted) {
    const std::filesystem::path path = path_of_deleted_list(folders);
    std::string text = "% Deleted games. Remove this file to bring them back\n\n";
    for (const ContentHash content_hash : deleted)
        text += std::to_string(static_cast<std::uint64_t>(content_hash)) + "\n";
    std::error_code error;
    if (deleted.empty())
        std::filesystem::remove(path, error);
    else
        error = platform::AtomicFile(path).replace(text);
    return error ? std::optional(unwritable(path, error)) : std::nullopt;
}

} // namespace heatmate::library
