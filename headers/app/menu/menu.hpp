#pragma once

#include "app/menu/overview.hpp"
#include "app/shared/activity.hpp"

namespace heatmate::app {

/// The first screen of the program. It asks the main menu as a question, and shows the same choices
/// as the panels of the start screen.
class MainMenu final : public Activity {
public:
    /// `game_commands` are the commands available during a game, which the menu's help page
    /// explains.
    MainMenu(AppContext& context, const Commands& game_commands)
        : context_(context), game_commands_(game_commands) {}

    bool is_home_of_tab() const override { return true; }
    const Commands& commands() const override { return command_table().commands(); }
    HelpOverview help() const override;
    void handle(const Intent& intent) override;
    Scene scene() const override;
    InputReadiness input_state() const override;
    void tick() override;
    void on_front() override;
    void on_return() override;

    static const CommandTable<MainMenu>& command_table();
    AppContext& context() const { return context_; }

private:
    void ask();
    std::vector<DialogOption> playing_options();
    std::vector<DialogOption> learning_options();
    std::vector<DialogOption> game_options();
    std::vector<DialogOption> other_options();
    NewGameOptions new_game();
    void change_variant(Variant variant);
    void ask_what_to_load();
    void show_help(std::string_view topic);
    std::optional<Error> take_unlisted_word(const std::string& answer);
    void refresh_overview(Job& job, const Action& then);
    void read_screen();

    AppContext& context_;
    const Commands& game_commands_;
    Variant variant_ = Variant::standard;
    std::optional<DueCounts> due_;
    std::optional<Overview> overview_;
    bool is_overview_fresh_ = false;
    /// How far the review of the archive was when the overview was read.
    std::string review_status_;
    /// The job that the user waits for, and the one that fills the start screen meanwhile.
    Job job_{context_.mailbox()};
    Job overview_job_{context_.mailbox()};
};

/// Resumes the last unfinished game when the command line asks for that. If the user cancels, the
/// program quits.
class ResumeLastGameActivity final : public Activity {
public:
    explicit ResumeLastGameActivity(AppContext& context);

    InputReadiness input_state() const override {
        return job_.is_busy() ? InputReadiness::works : InputReadiness::awaits_person;
    }
    void on_front() override;

private:
    AppContext& context_;
    Job job_{context_.mailbox()};
};

// These read the list of the played games in `job`, and then act on it.

/// Resumes the unfinished game with this number, counted from the latest. Without a number, it
/// lists them if there are several.
void choose_game_to_continue(AppContext& context, Job& job, std::string_view number);
/// Lists the finished games and the user's record against each bot, and reviews the game that is
/// chosen.
void show_finished_games(AppContext& context, Job& job);
/// Opens the latest finished game on the analysis board, at the user's first mistake.
void show_latest_mistake(AppContext& context, Job& job);

} // namespace heatmate::app
