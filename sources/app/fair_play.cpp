// Help in a game on a site gets the user banned, so the session rules it out in two ways.
//
// While its own game is on the clock, that game's screen is the only one, and has no command that
// judges a position. `follow_destinations` goes nowhere else, and of the commands that work
// everywhere only those named here remain.
//
// While another copy's game is on the clock, this session stands still, and shows nothing.

#include "online/fair_play.hpp"

#include "app/session.hpp"

namespace heatmate::app {

bool Session::is_allowed(const CommandSpec& global_command) const {
    return top().online_status() != OnlineStatus::on_the_clock ||
           is_one_of(global_command.name(),
                     {"help", "again", "screen", "f", "speech", "ascii", "style", "menu", "quit"});
}

void Session::check_for_game_elsewhere() {
    const bool is_barred = top().online_status() == OnlineStatus::offline &&
                           online::is_game_running(context_.config().folders);
    if (std::exchange(is_barred_, is_barred) == is_barred)
        return;
    waiting_.clear();
    context_.narrate(is_barred ? capitalized(std::string(online::fair_play_notice)) + "."
                               : "The game on Lichess is over. You can go on here.");
}

void Session::handle_while_barred(const Intent& intent) {
    const auto* typed = std::get_if<intent::TypedLine>(&intent);
    if (intent == Intent(intent::RunCommand{"quit"}) ||
        (typed != nullptr && is_one_of(to_lower(trim(typed->line)), {"quit", "exit", "q"})))
        quit();
    else
        context_.narrate(capitalized(std::string(online::fair_play_notice)) + ".");
}

Scene Session::barred_scene() {
    return {.panels = {{"Fair play",
                        {Prose{capitalized(std::string(online::fair_play_notice)) + "."}}}},
            .buttons = {button_for("Quit", "quit")},
            .prompt = "Waiting for the game on Lichess to end"};
}

} // namespace heatmate::app
