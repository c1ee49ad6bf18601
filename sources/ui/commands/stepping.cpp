#include "core/text.hpp"
#include "ui/commands/command.hpp"
#include "ui/game/controller.hpp"
#include "ui/menu/new_game.hpp"
#include "ui/scene.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace heatmate::ui {
namespace {

/// `Direction` is 1 or -1.
template <int Direction>
void step_through(GameController& controller, std::string_view argument) {
    const ScoreSheet& sheet = controller.timeline().sheet();
    const auto plies = argument.empty() ? 1 : parse_in_range(argument, 1, longest_game);
    if (!plies)
        controller.context().say(in_quotes(argument) + " is not a number of moves.");
    else if (sheet.shown == (Direction < 0 ? 0 : sheet.sans.size()))
        controller.context().say(Direction < 0 ? "This is the start of the game."
                                               : "This is the latest position.");
    else
        controller.view(std::max(static_cast<int>(sheet.shown) + Direction * *plies, 0));
}

/// "12" and "12." are White's move; "12..." and "12b" are Black's.
void go_to_move(GameController& controller, std::string_view argument) {
    const ScoreSheet& sheet = controller.timeline().sheet();
    const std::size_t digits = std::min(argument.find_first_not_of("0123456789"), argument.size());
    const auto number = parse_integer(argument.substr(0, digits));
    const bool wants_black =
        is_one_of(to_lower(trim(argument.substr(digits))), {"...", "..", "b", "black"});
    for (std::size_t index = 0; index < sheet.sans.size(); ++index) {
        if (sheet.number_of(index) == number &&
            (!wants_black || sheet.mover_of(index) == Color::black)) {
            controller.view(index + 1);
            return;
        }
    }
    controller.context().say("The game has no move " + in_quotes(argument) + ".");
}

void play_on(GameController& controller, std::string_view /*unused*/) {
    Context& context = controller.context();
    Game game = controller.timeline().viewed();
    game.reopen();
    if (outcome_on(game.board()))
        context.say("The game is over in this position. Step back first, with back or goto N.");
    else
        ask_who_plays_on(context, game.time_control()
                                      ? game
                                      : game_along(game.line(), context.settings().clock));
}

} // namespace

CommandGroup stepping_commands() {
    return {
        "Stepping",
        {
            {"back",
             "[N]",
             "one move back, or N",
             When::always,
             step_through<-1>,
             {"prev", "previous"}},
            {"next", "[N]", "one move on, or N", When::always, step_through<1>, {"forward"}},
            {"start", "", "to the first position", When::always,
             [](GameController& controller, std::string_view) { controller.view(0); }},
            {"end", "", "to the latest", When::always,
             [](GameController& controller, std::string_view) { controller.view(longest_game); }},
            {"goto", "N", "to move N; N... is Black's", When::always, go_to_move},
            {"play", "", "play on from here against anyone", When::on_a_persons_turn, play_on},
        }};
}

} // namespace heatmate::ui
