#pragma once

#include "app/shared/activity.hpp"
#include "app/shared/context.hpp"

namespace heatmate::app {

/// The main menu. Its submenus are dialogs, and whenever none is open it shows the main menu again.
class MainMenu final : public Activity {
public:
    /// `game_commands` are the commands available during a game, which the menu's help page
    /// explains.
    MainMenu(AppContext& context, const Commands& game_commands)
        : context_(context), game_commands_(game_commands) {}

    void tick() override;

private:
    std::vector<DialogOption> playing_options();
    std::vector<DialogOption> learning_options();
    std::vector<DialogOption> game_options();
    std::vector<DialogOption> other_options();
    NewGameOptions new_game();
    void change_variant(Variant variant);
    void ask_what_to_load();
    void show_help(std::string_view topic);
    std::optional<Error> take_unlisted_word(const std::string& answer);

    AppContext& context_;
    const Commands& game_commands_;
    Variant variant_ = Variant::standard;
};

/// Resumes the last unfinished game when the command line asks for that. If the user cancels, the
/// program quits.
class ResumeLastGameActivity final : public Activity {
public:
    explicit ResumeLastGameActivity(AppContext& context);
    void tick() override;

private:
    AppContext& context_;
};

/// Resumes the most recently played unfinished game that is not open in another running Heatmate.
std::optional<Error> continue_last_game(AppContext& context);

/// Lists the unfinished games and resumes the chosen one. If there is just one, it is resumed
/// without asking.
void ask_game_to_continue(AppContext& context);

/// Lists the finished games and the user's record against each bot, and reviews the game that is
/// chosen.
void show_finished_games(AppContext& context);

/// The number of exercises due for spaced repetition, as text for the menu: "7 due", or empty if
/// none are.
std::string due_in_all(AppContext& context);

/// Asks which kind of exercise to practise. The user may also answer with a theme, such as "fork",
/// or choose a file.
void ask_what_to_practise(AppContext& context);

/// Shows a sample board in the current style and colours, if the output is a terminal.
void preview_board(AppContext& context);

/// Lists the settings, and lets the user change them one at a time until they go back.
void show_settings(AppContext& context);

} // namespace heatmate::app
