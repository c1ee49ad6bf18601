#pragma once

#include "app/shared/activity.hpp"
#include "app/shared/context.hpp"

namespace heatmate::app {

/// The main menu. Its parts are dialogs, and whenever none is open it asks its own question again.
class Menu final : public Activity {
public:
    /// Its help explains the commands of a game.
    Menu(Context& context, const Commands& game_commands)
        : context_(context), game_commands_(game_commands) {}

    void tick() override;

private:
    std::vector<Option> playing_options();
    std::vector<Option> learning_options();
    std::vector<Option> game_options();
    std::vector<Option> other_options();
    GamePlan new_game();
    void change_variant(Variant variant);
    void ask_what_to_load();
    void show_help(std::string_view topic);
    std::optional<Error> take_unlisted_word(const std::string& answer);

    Context& context_;
    const Commands& game_commands_;
    Variant variant_ = Variant::standard;
};

/// The way from the command line to the last unfinished game. To turn back is to quit.
class ContinueGame final : public Activity {
public:
    explicit ContinueGame(Context& context);
    void tick() override;

private:
    Context& context_;
};

/// Goes on with the unfinished game that was played last, of those that no other copy is playing.
std::optional<Error> continue_last_game(Context& context);

/// Lists the unfinished games to go on with, unless there is just one.
void ask_game_to_continue(Context& context);

/// Lists the finished games and the record against each bot, and reviews the game that is chosen.
void show_archive(Context& context);

/// "7 due", or nothing.
std::string due_in_all(Context& context);

/// Lists the kinds of exercise, and takes a theme or a file too.
void ask_what_to_practise(Context& context);

/// Shows someone at a terminal a board, in the style and colours that are set.
void preview_board(Context& context);

/// Lists the settings, and changes them one at a time until the person goes back.
void show_settings(Context& context);

} // namespace heatmate::app
