#include "storage/settings_file.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/pgn/text_source.hpp"
#include "platform/atomic_file.hpp"
#include "storage/paths.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <sstream>
#include <system_error>

namespace heatmate {

namespace {

constexpr std::uintmax_t largest_settings_file = 1024UL * 1024;

std::string key_of(std::string_view line) {
    return to_lower(trim(with_plain_punctuation(line.substr(0, line.find('=')))));
}

/// Where the comment of a `key = value` line begins, or its length if it has none. A comment is a #
/// after a blank and outside quotes. Before a digit it is part of the value, as in "Player #1".
std::size_t comment_start_in(std::string_view line) {
    std::size_t start = line.find_first_not_of(" \t", line.find('=') + 1);
    if (start < line.size() && line[start] == '"')
        start = line.rfind('"');
    for (; start < line.size(); ++start)
        if (line[start] == '#' && start > 0 && is_space(line[start - 1]) &&
            (start + 1 == line.size() || !is_digit(line[start + 1])))
            return start;
    return line.size();
}

std::string value_of(std::string_view line) {

    const std::size_t start = line.find('=') + 1;
    const std::string_view value =
        without_blanks(line.substr(0, comment_start_in(line)).substr(start));
    const bool is_quoted = value.size() >= 2 && value.front() == '"' && value.back() == '"';
    return std::string(is_quoted ? value.substr(1, value.size() - 2) : value);
}

/// A line that `value_of` reads back as the value.
std::string line_for(std::string_view key, const std::string& value) {
    const std::string plain = std::string(key) + " = " + value;
    return value_of(plain) == value ? plain : std::string(key) + " = \"" + value + "\"";
}

/// An empty stream for a file that is not there.
Expected<std::unique_ptr<std::istream>> open_settings(const std::filesystem::path& path) {
    std::error_code error;
    if (!std::filesystem::exists(path, error))
        return std::unique_ptr<std::istream>(std::make_unique<std::istringstream>());
    if (std::filesystem::file_size(path, error) > largest_settings_file && !error)
        return Error{path.string() + " is past the limit of 1 MiB for settings"};
    return open_without_waiting(path);
}

} // namespace

LoadedSettings parse_settings(std::istream& input, const std::string& name) {
    constexpr std::size_t most_complaints = 10;
    LoadedSettings loaded;
    int number = 0;
    for (const std::string& line : lines_of(input)) {
        ++number;
        const SettingField* field = find_setting(key_of(line));
        std::optional<Error> error;
        if (line.empty() || line.starts_with('#') || line.starts_with(';') || line.starts_with('['))
            continue;
        if (line.find('=') == std::string::npos)
            error = {in_quotes(line) + " is not key = value"};
        else if (field != nullptr && (error = field->write(loaded.settings, value_of(line))))
            error->message = std::string(field->key) + ": " + error->message + "; using " +
                             field->read(loaded.settings);
        if (error && loaded.complaints.size() < most_complaints)
            loaded.complaints.push_back(name + ":" + std::to_string(number) + ": " +
                                        error->message);
    }
    return loaded;
}

LoadedSettings load_settings(const std::filesystem::path& path) {
    const auto file = open_settings(path);
    return file ? parse_settings(**file, path.string())
                : LoadedSettings{.complaints = {file.error().message}};
}

std::optional<Error> store_setting(const std::filesystem::path& path, std::string_view key,
                                   std::string_view value) {
    std::error_code error = platform::make_private_folder(path.parent_path());
    const platform::FolderLock lock(path.parent_path());
    auto file = open_settings(path);
    if (!file)
        return file.error();
    std::vector<std::string> lines = lines_of(**file);
    if ((*file)->bad())
        return Error{"cannot read the settings in " + path.string()};
    // Windows cannot replace a file that is open.
    (*file).reset();
    while (!lines.empty() && lines.back().empty())
        lines.pop_back();
    const std::string entry = line_for(key, printable(value));
    if (!std::ranges::all_of(lines, is_utf8) && !is_ascii(entry))
        return Error{"cannot save the settings in " + path.string() +
                     ": it is not UTF-8, and would hold two encodings"};
    const SettingField* field = find_setting(key);
    const auto is_for_key = [&](const std::string& line) {
        return field != nullptr ? find_setting(key_of(line)) == field : key_of(line) == key;
    };
    if (std::ranges::none_of(lines, is_for_key))
        lines.push_back(entry);
    for (std::string& line : lines)
        if (is_for_key(line))
            line = std::string(trim(entry + " " + line.substr(comment_start_in(line))));

    if (!error)
        error = platform::write_named_file(path, platform::writer_of(join(lines, "\n") + "\n"));
    return error ? std::optional(Error{"cannot save the settings in " + path.string() + ": " +
                                       error.message()})
                 : std::nullopt;
}

} // namespace heatmate
