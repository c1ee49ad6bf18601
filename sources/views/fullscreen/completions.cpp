#include "core/text.hpp"
#include "platform/files.hpp"
#include "views/fullscreen/controls.hpp"

#include <algorithm>
#include <filesystem>

namespace heatmate::views {

namespace {

constexpr std::size_t most_completions = 6;

/// The folders and files whose names begin like `typed`. `before` is the rest of the line.
std::vector<Completion> file_completions(const std::string& before, const std::string& typed,
                                         const std::filesystem::path& home) {
    // A huge folder must not hold up the next key.
    constexpr int most_files_read = 2000;
    const std::size_t name_start = typed.find_last_of(platform::path_separators()) + 1;
    const std::string folder = typed.substr(0, name_start);
    const std::string start = to_lower(typed.substr(name_start));
    std::vector<Completion> completions;
    std::error_code error;
    std::filesystem::directory_iterator file(
        folder.empty() ? "." : platform::with_home(folder, home.string()), error);
    for (int read = 0; file != end(file) && read < most_files_read; file.increment(error), ++read) {
        const std::string name = file->path().filename().string();
        if (!to_lower(name).starts_with(start) || (name.starts_with('.') && start.empty()))
            continue;
        const bool is_folder = file->is_directory(error);
        const std::string label =
            name + std::string(platform::path_separators().substr(0, is_folder ? 1 : 0));
        if (is_folder || is_one_of(to_lower(file->path().extension().string()), {".pgn", ".csv"}))
            completions.push_back(
                {before + folder + label, label, is_folder ? "folder" : "", !is_folder});
    }
    std::ranges::sort(completions, {}, &Completion::line);
    return completions;
}

std::vector<Completion> command_completions(const std::string& typed, const Scene& scene) {
    std::vector<Completion> completions;
    for (const CommandSpec* command : scene.commands) {
        const auto begins = [&](const std::string& word) { return word.starts_with(typed); };
        // The forms of a command are offered once its name is typed.
        const bool is_offered = std::ranges::any_of(command->words, begins) ||
                                (!command->part_of.empty() && typed.starts_with(command->part_of) &&
                                 begins(command->full_name()));
        if (!is_offered || scene.command_named(command->name()) != command)
            continue;
        const bool needs_argument =
            !command->argument.empty() && !command->argument.starts_with('[');
        completions.push_back({command->full_name() + (needs_argument ? " " : ""), command->usage(),
                               std::string(command->summary), !needs_argument});
    }
    std::stable_partition(
        completions.begin(), completions.end(),
        [&](const Completion& completion) { return completion.line.starts_with(typed); });
    return completions;
}

} // namespace

std::vector<Completion> completions_for(const ScreenState& state) {
    const std::string line = state.editor.short_text();
    const auto [word, argument] = split_first_word(line);
    const CommandSpec* command = state.scene.command_named(word);
    const Question* dialog = state.dialog();
    std::vector<Completion> completions;
    if (state.page || line.empty())
        return completions;
    if (dialog != nullptr && dialog->kind == Question::Kind::file)
        completions = file_completions("", line, state.home);
    else if (dialog == nullptr && command != nullptr && line.size() > word.size() &&
             command->argument.find("FILE") != std::string_view::npos)
        completions = file_completions(std::string(word) + " ", std::string(argument), state.home);
    // One letter is more often the start of a move than of a command.
    else if (dialog == nullptr && line.size() > 1)
        completions = command_completions(to_lower(line), state.scene);
    completions.resize(std::min(completions.size(), most_completions));
    return completions;
}

} // namespace heatmate::views
