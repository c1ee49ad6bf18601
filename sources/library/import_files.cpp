#include "library/import_files.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/pgn/text_source.hpp"

#include <fstream>

namespace heatmate::library {
namespace {

// PGN has readers pass over a line that begins with %.
constexpr std::string_view origin_prefix = "% Imported from ";
constexpr std::string_view left_behind_line = "% Kept for the imports that share these games";

std::string origin_in(const std::filesystem::path& file) {
    std::ifstream input(file, std::ios::binary);
    TextSource text(input);
    const std::string_view start = without_blanks(text.ahead().substr(0, 8192));
    const std::string_view line = start.substr(0, start.find('\n'));
    return line.starts_with(origin_prefix) ? std::string(line.substr(origin_prefix.size()))
           : line == left_behind_line      ? ""
                                           : origin_of(file);
}

} // namespace

std::string origin_of(const std::filesystem::path& path) {
    std::error_code ignored;
    std::filesystem::path whole = std::filesystem::absolute(path, ignored).lexically_normal();
    return path == "-" ? "-"
                       : printable((whole.has_filename() ? whole : whole.parent_path()).string());
}

std::string heading_for(const std::string& origin) {
    return std::string(origin.empty() ? left_behind_line : origin_prefix) + origin + "\n\n";
}

std::filesystem::path free_path_for(const std::string& origin, const std::filesystem::path& folder,
                                    std::string_view ending) {
    constexpr std::size_t longest_stem = 80;
    std::string stem = std::filesystem::path(origin).stem().string().substr(0, longest_stem);
    std::erase_if(stem, [](char letter) {
        return !is_letter(letter) && !is_digit(letter) && letter != '_' && letter != '-';
    });
    stem = stem.find_first_not_of('-') == 0 ? stem : "games";
    std::filesystem::path path = folder / (stem + std::string(ending));
    std::error_code ignored;
    for (int number = 2; std::filesystem::exists(path, ignored); ++number)
        path = folder / (stem + "_" + std::to_string(number) + std::string(ending));
    return path;
}

std::map<std::string, FilesOfImport> imports_in(const std::filesystem::path& folder) {
    std::map<std::string, FilesOfImport> imports;
    for (const platform::FileInfo& file : platform::files_in(folder)) {
        if (const std::filesystem::path path = folder / file.name; is_pgn_name(file.name))
            imports[origin_in(path)].games.push_back(path);
        else if (file.name.ends_with(shared_ending))
            imports[origin_in(path)].shared.push_back(path);
    }
    return imports;
}

std::string shared_file_text(const std::string& origin,
                             const std::vector<ImportedGameOffset>& records) {
    std::string text = heading_for(origin);
    for (const ImportedGameOffset& record : records)
        text += std::to_string(static_cast<std::uint64_t>(record.content_hash)) + " " +
                std::to_string(record.moves) + "\n";
    return text;
}

std::vector<ImportedGameOffset> shared_records_of(const FilesOfImport& files) {
    std::vector<ImportedGameOffset> records;
    for (const std::filesystem::path& path : files.shared) {
        std::ifstream file(path);
        std::string heading;
        std::getline(file, heading);
        for (std::uint64_t content_hash = 0, moves = 0; file >> content_hash >> moves;)
            records.push_back({0, ContentHash{content_hash}, moves});
    }
    return records;
}

} // namespace heatmate::library
