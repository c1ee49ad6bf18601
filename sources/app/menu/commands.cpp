// The commands and the work of the start screen.

#include "app/commands/global_commands.hpp"
#include "app/dialogs/game_form.hpp"
#include "app/menu/menu.hpp"
#include "app/shared/my_rating.hpp"

namespace heatmate::app {

namespace {

void start_game(MainMenu& menu, std::string_view argument) {
    const auto* mode = std::ranges::find(all_game_modes, to_lower(argument), word_for);
    open_game_form(menu.context(), mode != all_game_modes.end() ? *mode : GameMode::against_bot);
}

} // namespace

const CommandTable<MainMenu>& MainMenu::command_table() {
    using enum CommandEffect;
    static const auto table =
        CommandTable<MainMenu>()
            .add(
                "Start",
                {{"new",
                  "[people|bot|bots]",
                  "a new game, from one form",
                  adjusts,
                  start_game,
                  {},
                  {{ShortcutKey::ctrl_n}}},
                 {"continue", "[N]", "go on with an unfinished game", adjusts,
                  [](MainMenu& menu, std::string_view number) {
                      choose_game_to_continue(menu.context_, menu.job_, number);
                  }},
                 {"mistake", "", "your last game, from its first mistake", adjusts,
                  [](MainMenu& menu, std::string_view) {
                      show_latest_mistake(menu.context_, menu.job_);
                  }},
                 {"online", "", "play on Lichess", adjusts,
                  [](MainMenu& menu, std::string_view) { menu.context_.go(OpenOnline{}); }},
                 {"find search", "[WORDS]", "look for games: my losses as black last week", adjusts,
                  [](MainMenu& menu, std::string_view words) {
                      menu.context_.go(OpenLibrary{std::string(words)});
                  }},
                 {"import", "[FILE]", "add the games of a PGN file, or of a folder", adjusts,
                  [](MainMenu& menu, std::string_view file) {
                      menu.context_.go(OpenLibrary{.file_to_import = std::string(file)});
                  }},
                 {"screen", "", "read out the start screen, with what to do next", adjusts,
                  [](MainMenu& menu, std::string_view) { menu.read_screen(); }}})
            .add("Start", sync_command())
            .add("Start", train_command())
            .add("Start", repertoire_commands());
    return table;
}

HelpOverview MainMenu::help() const {
    return {"Choose with the mouse or the arrows, or type a number. The tabs at the top have the "
            "lessons and puzzles, your games, the analysis board and your progress.",
            "new continue train import settings f"};
}

void MainMenu::handle(const Intent& intent) {
    if (const auto* invocation = std::get_if<intent::RunCommand>(&intent))
        command_table().run(*this, *invocation);
}

Scene MainMenu::scene() const {
    return {.illustration = overview_.value_or(Overview()).board,
            .panels = start_panels(overview_),
            .buttons = {button_for("Next tab", "tab", "next"), button_for("Settings", "settings"),
                        button_for("Quit", "quit")},
            .prompt = "Type 1, 2 or 3 for a new game, or the name of a tab"};
}

InputReadiness MainMenu::input_state() const {
    return job_.is_busy() ? InputReadiness::works : InputReadiness::awaits_person;
}

void MainMenu::on_front() {
    if (job_.is_busy())
        return;
    if (due_)
        return ask();
    job_.start(
        {},
        [this, config = training_config_of(context_)](const JobControl&, const auto&) -> Action {
            return [this, due = count_due(config, std::chrono::floor<std::chrono::seconds>(
                                                      config.wall_clock()))] { due_ = due; };
        });
}

void MainMenu::tick() {
    // The games that have just come are reviewed behind the screen, which tells more as they are
    // done.
    if (const std::string status = context_.archive_review().status();
        overview_ && overview_->arrived && overview_->arrived->is_being_reviewed &&
        !overview_job_.is_busy() && std::exchange(review_status_, status) != status)
        is_overview_fresh_ = false;
    if (context_.is_shown(PanelId::overview) && !std::exchange(is_overview_fresh_, true))
        refresh_overview(overview_job_, [] {});
}

void MainMenu::on_return() {
    due_.reset();
    is_overview_fresh_ = false;
}

void MainMenu::refresh_overview(Job& job, const Action& then) {
    job.start(
        {},
        [this, then, config = training_config_of(context_),
         effort = context_.config().effort](const JobControl& control, const auto&) -> Action {
            return [this, then, overview = read_overview(config, effort, control)] {
                overview_ = overview;
                context_.known_ratings() = {
                    strength_from(overview.rating, overview.imported_rating),
                    overview.imported_rating, true};
                then();
            };
        });
}

void MainMenu::read_screen() {
    refresh_overview(job_, [this] { context_.tell(narration_of(scene())); });
}

} // namespace heatmate::app
