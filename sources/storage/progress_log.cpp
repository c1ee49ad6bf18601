#include "storage/progress_log.hpp"

#include "core/text.hpp"
#include "platform/file_descriptor.hpp"
#include "platform/files.hpp"
#include "storage/paths.hpp"
#include "storage/user_file.hpp"

#include <fstream>

namespace heatmate {

namespace {

constexpr std::string_view progress_heading = "heatmate-progress";
constexpr std::string_view progress_version = "1";
/// The end-of-entry marker, which shows that a line was written completely.
constexpr std::string_view end_of_entry = ".";

std::optional<Error> check_progress_format(std::istream& log, const std::filesystem::path& file) {
    std::string line;
    std::getline(log, line);
    const auto [heading, version] = split_first_word(line);
    if (heading == progress_heading && !is_one_of(version, {progress_version, ""}))
        return Error{file.string() + ": its format is " + in_quotes(version) +
                     ", from a later Heatmate"};
    log.clear();
    log.seekg(0);
    return std::nullopt;
}

} // namespace

std::optional<ProgressEntry> parse_progress_line(std::string_view line) {
    const auto [kind, after_kind] = split_first_word(line);
    const auto [time, rest] = split_first_word(after_kind);
    const auto seconds = parse_integer(time);
    std::vector<std::string> words = split_words(rest);
    if (!seconds || words.empty() || words.back() != end_of_entry)
        return std::nullopt;
    words.pop_back();
    return ProgressEntry{std::string(kind),
                         std::chrono::sys_seconds{std::chrono::seconds{*seconds}},
                         std::move(words)};
}

Expected<std::vector<ProgressEntry>> read_progress(const std::filesystem::path& file) {
    std::vector<ProgressEntry> entries;
    if (std::error_code ignored; !std::filesystem::exists(file, ignored))
        return entries;
    const auto log = open_without_waiting(file);
    if (!log)
        return log.error();
    if (const auto error = check_progress_format(**log, file))
        return *error;
    for (std::string line; std::getline(**log, line);)
        if (auto entry = parse_progress_line(line))
            entries.push_back(*std::move(entry));
    return entries;
}

std::optional<Error> append_progress(const std::filesystem::path& file,
                                     const ProgressEntry& entry) {
    platform::make_private_folder(file.parent_path());
    std::ifstream log(file, std::ios::binary);
    if (auto error = check_progress_format(log, file))
        return error;
    const bool is_new = !log.seekg(-1, std::ios::end);
    const bool was_cut_short = !is_new && log.get() != '\n';
    std::string text =
        is_new          ? std::string(progress_heading) + ' ' + std::string(progress_version) + '\n'
        : was_cut_short ? "\n"
                        : "";
    text += entry.kind + ' ' + std::to_string(entry.time.time_since_epoch().count()) + ' ';
    for (const std::string& word : entry.words)
        text += word + ' ';
    const std::error_code error =
        platform::append_to_file(file, text + std::string(end_of_entry) + '\n');
    return error ? std::optional(unwritable(file, error)) : std::nullopt;
}

} // namespace heatmate
