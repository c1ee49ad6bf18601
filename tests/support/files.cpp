#include "support/files.hpp"

#include "core/text.hpp"

#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace heatmate {

std::filesystem::path project_path(std::string_view relative) {
    return std::filesystem::path(HEATMATE_ROOT) / relative;
}

std::string contents_of(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file)
        throw std::runtime_error("cannot read " + path.string());
    return {std::istreambuf_iterator<char>(file), {}};
}

void write_file(const std::filesystem::path& path, std::string_view contents) {
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << contents;
}

std::vector<TsvRow> read_table(std::string_view name) {
    std::vector<TsvRow> rows;
    for (const std::string& line : split(contents_of(project_path("tests/data") / name), '\n'))
        if (!line.empty() && !line.starts_with('#'))
            rows.push_back(split(line, '\t'));
    if (rows.empty())
        throw std::runtime_error("no rows in " + std::string(name));
    return rows;
}

std::vector<TsvRow> move_cases(std::string_view kind) {
    std::vector<TsvRow> rows = read_table("moves.tsv");
    std::erase_if(rows, [&](const TsvRow& row) { return row[0] != kind; });
    if (rows.empty())
        throw std::runtime_error("no cases of kind " + std::string(kind));
    return rows;
}

ScratchFolder::ScratchFolder() {
    std::random_device random;
    do {
        path_ =
            std::filesystem::temp_directory_path() / ("heatmate-test-" + std::to_string(random()));
    } while (!std::filesystem::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace heatmate
