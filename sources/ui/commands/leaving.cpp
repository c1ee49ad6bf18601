#include "bots/player.hpp"
#include "ui/commands/command.hpp"
#include "ui/commands/help.hpp"
#include "ui/context.hpp"
#include "ui/game/controller.hpp"
#include "ui/game/game_plan.hpp"

#include <string_view>

namespace heatmate::ui {
namespace {

void start_again(GameController& controller, const ByColor<PlayerSpec>& players,
                 const Board& start) {
    controller.context().go(GamePlan{.players = players,
                                     .game = Game(start, controller.game().time_control()),
                                     .show = {.pace = controller.pace()},
                                     .greeting = "A new game begins."});
}

void start_new_game(GameController& controller, std::string_view /*unused*/) {
    start_again(controller, controller.seats().players(), Board());
}

void start_rematch(GameController& controller, std::string_view /*unused*/) {
    const ByColor<PlayerSpec>& players = controller.seats().players();
    start_again(controller, {players[Color::black], players[Color::white]},
                controller.game().starting_board());
}

void show_help(GameController& controller, std::string_view topic) {
    controller.context().tell(help_on(topic));
}

} // namespace

CommandGroup leaving_commands() {
    return {"Other",
            {
                {"new", "", "a new game with the same players", When::at_once, start_new_game},
                {"rematch", "", "the same with colours changed", When::at_once, start_rematch},
                {"menu", "", "the main menu", When::at_once,
                 [](GameController& controller, std::string_view) {
                     controller.context().go(ToMenu{});
                 }},
                {"quit",
                 "",
                 "leave the program",
                 When::at_once,
                 [](GameController& controller, std::string_view) {
                     controller.context().go(Exit::quit);
                 },
                 {"exit", "q"}},
                {"help",
                 "[TOPIC]",
                 "this list; help rules teaches the game",
                 When::always,
                 show_help,
                 {"?"}},
            }};
}

} // namespace heatmate::ui
