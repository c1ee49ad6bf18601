#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

using TsvRow = std::vector<std::string>;

/// The full path of a file, given its path relative to the repository's root.
std::filesystem::path project_path(std::string_view relative);

std::string contents_of(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view contents);

/// The rows of a tab-separated file in `tests/data`.
std::vector<TsvRow> read_table(std::string_view name);

/// The rows of `moves.tsv` of one kind.
std::vector<TsvRow> move_cases(std::string_view kind);

/// An empty temporary folder, which the destructor removes.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace heatmate
