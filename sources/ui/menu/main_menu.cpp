#include "ui/menu/main_menu.hpp"

#include "core/text.hpp"
#include "notation/pgn/words.hpp"
#include "ui/commands/help.hpp"
#include "ui/menu/archive.hpp"
#include "ui/menu/loading.hpp"
#include "ui/menu/new_game.hpp"
#include "ui/menu/settings_menu.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace heatmate::ui {
namespace {

void show_menu_help(Context& context, std::string_view topic) {
    context.tell(help_on(topic));
    context.ask(
        {.prompt = "Type rules to learn chess, or Enter for the menu"},
        [&context](const std::string& answer) {
            if (answer.empty())
                show_main_menu(context);
            else
                show_menu_help(context, answer.starts_with("help ")
                                            ? split_first_word(answer).second
                                            : answer);
            return Complaint();
        },
        back_to_main_menu(context));
}

/// The words that the menu takes without listing them.
Complaint take_unlisted_word(Context& context, const std::string& answer) {
    const std::string lower = to_lower(answer);
    const auto [word, rest] = split_first_word(lower);
    if (word == "help") {
        show_menu_help(context, rest);
    } else if (lower == "uci") {
        context.go(Exit::uci);
    } else if (lower == "speech") {
        context.change_setting("style", "speech");
        context.say("The speech style is on, and is kept. Type help in a game for its questions.");
        show_main_menu(context);
    } else if (looks_like_pgn(answer)) {
        return open_file_or_fen(context, answer, Purpose::play, back_to_main_menu(context));
    } else {
        return Error{in_quotes(answer) + " is not on the menu: type one of its numbers, or q"};
    }
    return std::nullopt;
}

} // namespace

void show_main_menu(Context& context) {
    const bool is_spoken = context.settings().style == Style::speech;
    context.choose(
        {.title = is_spoken ? "Heatmate, main menu, in the speech style."
                            : "Heatmate. With a screen reader, type speech and press Enter.",
         .prompt = "Your choice",
         .default_answer = "2"},
        {
            {{"1", "Player vs Player"}, [&context] { start_player_vs_player(context); }},
            {{"2", "Bot vs Player"}, [&context] { ask_bot_vs_player(context); }},
            {{"3", "Bot vs Bot"}, [&context] { ask_bot_vs_bot(context); }},
            {{"4", "Continue a game", {"continue", "c"}},
             [&context] { ask_game_to_continue(context); }},
            {{"5", "Load a PGN file or a FEN", {"load", "l"}},
             [&context] { ask_what_to_load(context); }},
            {{"6", "Review a finished game", {"review", "archive", "r"}},
             [&context] { show_archive(context); }},
            {{"7", "Settings", {"s"}}, [&context] { show_settings(context); }},
            {{"8", "Help", {"?", "h"}}, [&context] { show_menu_help(context, ""); }},
            {{"q", "Quit", {"exit"}}, [&context] { context.go(Exit::quit); }},
        },
        back_to_main_menu(context),
        [&context](const std::string& answer) { return take_unlisted_word(context, answer); });
}

Action back_to_main_menu(Context& context) {
    return [&context] { show_main_menu(context); };
}

} // namespace heatmate::ui
