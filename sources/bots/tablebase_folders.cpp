#include "bots/tablebase_folders.hpp"

#include "core/text.hpp"
#include "platform/files.hpp"
#include "platform/mapped_file.hpp"

#include <mutex>

namespace heatmate {

namespace {

/// People keep the tables in folders such as "3-4-5/wdl".
void add_tablebase_files(const std::filesystem::path& folder, int depth,
                         std::vector<engine::TablebaseFile>& files) {
    for (const platform::FileInfo& file : platform::files_in(folder))
        files.push_back({file.name, file.size,
                         [path = folder / file.name] { return platform::map_file(path); }});
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; depth > 0 && entry != end;
         entry.increment(error))
        if (entry->is_directory(error))
            add_tablebase_files(entry->path(), depth - 1, files);
}

struct TablebasesInUse {
    std::mutex mutex;
    std::shared_ptr<const engine::Tablebases> tablebases;
};

TablebasesInUse& tablebase_choice() {
    static TablebasesInUse choice;
    return choice;
}

} // namespace

Expected<std::shared_ptr<const engine::Tablebases>>
open_tablebases(std::string_view folders, const std::filesystem::path& home) {
    if (is_one_of(to_lower(trim(folders)), {"", "none"}))
        return std::shared_ptr<const engine::Tablebases>();
    std::error_code ignored;
    std::vector<engine::TablebaseFile> files;
    for (const std::string& folder :
         std::filesystem::is_directory(folders, ignored)
             ? std::vector{std::string(folders)}
             : split(replace_all(std::string(folders),
                                 std::string(1, platform::path_list_separator), ";"),
                     ';')) {
        if (const std::filesystem::path path =
                platform::with_home(std::string(trim(folder)), home.string());
            is_directory(path, ignored))
            add_tablebase_files(path, 2, files);
        else if (!trim(folder).empty())
            return Error{"there is no folder " + in_quotes(trim(folder)) + " for the tablebases"};
    }
    auto tablebases = std::make_shared<const engine::Tablebases>(files);
    if (tablebases->most_pieces() > 0)
        return tablebases;
    const std::vector<Error> problems = tablebases->take_problems();
    return problems.empty()
               ? Error{in_quotes(folders) + " has no Syzygy tablebase, such as KRvK.rtbw"}
               : problems.front();
}

std::optional<Error> use_tablebases(std::string_view folders, const std::filesystem::path& home) {
    const auto opened = open_tablebases(folders, home);
    const std::scoped_lock lock(tablebase_choice().mutex);
    tablebase_choice().tablebases = opened ? *opened : nullptr;
    return opened ? std::nullopt : std::optional(opened.error());
}

std::shared_ptr<const engine::Tablebases> tablebases_in_use() {
    const std::scoped_lock lock(tablebase_choice().mutex);
    return tablebase_choice().tablebases;
}

std::optional<engine::TablebaseEntry> tablebase_entry_of(const GameLine& game) {
    const auto tablebases = tablebases_in_use();
    return tablebases ? tablebases->look_up(game) : std::nullopt;
}

std::vector<Error> take_tablebase_problems() {
    const auto tablebases = tablebases_in_use();
    return tablebases ? tablebases->take_problems() : std::vector<Error>();
}

} // namespace heatmate
