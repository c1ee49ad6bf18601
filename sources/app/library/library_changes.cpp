// How games come into the library, and how they leave it.

#include "app/dialogs/file_picker.hpp"
#include "app/library/library_browser.hpp"

namespace heatmate::app {

void LibraryBrowser::import_file(std::string_view path) {
    const DataPaths& folders = context_.config().folders;
    if (path.empty())
        return pick_file(context_, "Import a PGN file",
                         [this](const std::filesystem::path& file) { import_file(file.string()); });
    std::error_code ignored;
    if (const auto readable = open_without_waiting(folders.resolve(path));
        !readable && !std::filesystem::is_directory(folders.resolve(path), ignored))
        return context_.complain(readable.error());
    import_source(
        library::ImportSource::of_path(folders.resolve(path), {context_.settings().letters}));
}

void LibraryBrowser::import_source(library::ImportSource source) {
    changer_.start({"Importing", "game"},
                   [this, source = std::move(source), folders = context_.config().folders](
                       const JobControl& control, const Job::Post& post) -> Action {
                       const auto tell = [&](const std::string& message) {
                           post([this, message] { context_.warn(message); });
                       };
                       return [this,
                               report = library::import_games(folders, {source}, control, tell)] {
                           conclude_import(report);
                       };
                   });
}

void LibraryBrowser::conclude_import(const library::ImportReport& report) {
    context_.say(script_line_for(report), Notice::Kind::requested);
    if (report.merged > 0)
        context_.say(merging_remark(report));
    search_ = {};
    const Action go_on = [this] { open_library(SearchIs::new_one); };
    if (!report.frequent_player ||
        library::is_among(*report.frequent_player, context_.settings().me))
        return go_on();
    context_.dialog().confirm(
        shortened(*report.frequent_player, 30) + " plays in nearly every game. Is that you?",
        [this, go_on, name = *report.frequent_player] {
            context_.add_my_name(name);
            if (context_.config().has_keyboard && context_.settings().name == Settings().name)
                context_.change_setting("name", name);
            context_.say("Your games can now tell you what to work on: see Progress, or Insights "
                         "in the menu.");
            go_on();
        },
        go_on, context_.config().has_keyboard ? DefaultAnswer::yes : DefaultAnswer::no);
}

void LibraryBrowser::delete_row(std::string_view number) {
    const std::optional<library::GameRow> row = row_numbered(number);
    if (!row)
        return;
    if (changer_.is_busy())
        return context_.say("The library is being changed. Try again when that is done.");
    changer_.start(
        {"Deleting"},
        [this, row, folders = context_.config().folders](const JobControl&, const auto&) -> Action {
            return [this, row, deleted = library::delete_game(folders, *row)] {
                if (!deleted)
                    return context_.complain(deleted.error());
                deleted_.push_back(*deleted);
                const std::string players =
                    row->found.name(Color::white) + " - " + row->found.name(Color::black);
                context_.say("Deleted " +
                             (players == " - " ? Text("the study") : users_text(players)) +
                             ". Undo brings it back.");
                open_library(SearchIs::same);
            };
        });
}

void LibraryBrowser::undo_deletion(std::string_view /*unused*/) {
    if (deleted_.empty())
        return context_.say("No game has been deleted here.");
    changer_.start({"Restoring"},
                   [this, deleted = deleted_.back(),
                    folders = context_.config().folders](const JobControl&, const auto&) -> Action {
                       return [this, error = library::restore_game(folders, deleted)] {
                           if (error)
                               return context_.complain(*error);
                           deleted_.pop_back();
                           context_.say("The game is back.");
                           open_library(SearchIs::same);
                       };
                   });
}

} // namespace heatmate::app
