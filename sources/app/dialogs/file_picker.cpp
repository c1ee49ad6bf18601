#include "app/dialogs/file_picker.hpp"

#include "library/index/folder_index.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

namespace fs = std::filesystem;

struct FolderEntry {
    fs::path path;
    bool is_folder = false;
    fs::file_time_type modified{};
};

/// The PGN files of a folder, the newest first, and then its subfolders by name.
std::vector<FolderEntry> entries_in(const fs::path& folder) {
    // A huge folder must not hold up the screen.
    constexpr int most_files_read = 5000;
    constexpr std::size_t most_listed = 200;
    std::vector<FolderEntry> entries;
    std::error_code error;
    fs::directory_iterator file(folder, error);
    for (int read = 0; file != end(file) && read < most_files_read; file.increment(error), ++read) {
        const std::string name = file->path().filename().string();
        if (const bool is_folder = file->is_directory(error);
            !name.starts_with('.') && (is_folder || library::is_pgn_name(name)))
            entries.push_back({file->path(), is_folder,
                               is_folder ? fs::file_time_type() : file->last_write_time(error)});
    }
    std::ranges::sort(entries, [](const FolderEntry& one, const FolderEntry& other) {
        return std::tie(one.is_folder, other.modified, one.path) <
               std::tie(other.is_folder, one.modified, other.path);
    });
    entries.resize(std::min(entries.size(), most_listed));
    return entries;
}

std::string size_text(const fs::path& file) {
    std::error_code error;
    const auto bytes = static_cast<double>(fs::file_size(file, error));
    return error         ? ""
           : bytes < 1e6 ? with_decimals(std::ceil(bytes / 1e3), 0) + " kB"
                         : with_decimals(bytes / 1e6, 1) + " MB";
}

void show_folder(AppContext& context, const std::string& title, const fs::path& folder,
                 const std::function<void(const fs::path&)>& on_file) {
    const auto enter = [=, &context](const fs::path& other) -> Action {
        return [=, &context] { show_folder(context, title, other, on_file); };
    };
    std::vector<DialogOption> options;
    for (const auto& [path, is_folder, modified] : entries_in(folder))
        options.push_back({{std::to_string(options.size() + 1),
                            printable(path.filename().string()) + (is_folder ? "/" : ""),
                            {},
                            is_folder ? "" : size_text(path)},
                           is_folder ? enter(path) : [on_file, file = path] { on_file(file); }});
    const std::string first = options.empty() ? "up" : "1";
    options.push_back({{"up", "The folder above", {".."}}, enter(folder.parent_path())});
    context.dialog().choose({.title = title + " in " + shortened(printable(folder.string()), 50),
                             .prompt = "A number, the name of a file, or back",
                             .default_answer = first,
                             .kind = Question::Kind::file},
                            std::move(options), {}, [=, &context](const std::string& answer) {
                                const fs::path typed = context.config().folders.resolve(answer);
                                std::error_code ignored;
                                on_file(fs::exists(folder / answer, ignored) ? folder / answer
                                                                             : typed);
                                return std::optional<Error>();
                            });
}

} // namespace

void pick_file(AppContext& context, const std::string& title,
               const std::function<void(const fs::path&)>& on_file) {
    std::error_code ignored;
    const fs::path downloads = context.config().folders.home / "Downloads";
    show_folder(context, title,
                fs::is_directory(downloads, ignored) ? downloads : fs::current_path(ignored),
                on_file);
}

} // namespace heatmate::app
