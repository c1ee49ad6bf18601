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

void step_back(GameController& controller, std::string_view) {
    const std::size_t shown = controller.timeline().sheet().shown;
    if (shown == 0)
        controller.context().say("This is the start of the game.");
    else
        controller.view(shown - 1);
}

void step_forward(GameController& controller, std::string_view) {
    if (controller.timeline().is_looking_back())
        controller.view(controller.timeline().sheet().shown + 1);
    else
        controller.context().say("This is the latest position.");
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

void play_on(GameController& controller, std::string_view) {
    ask_who_plays_on(controller.context(), controller.timeline().viewed());
}

} // namespace

CommandGroup stepping_commands() {
    return {
        "Stepping",
        {
            {"back", "", "one move back", When::always, step_back, {"prev", "previous"}},
            {"next", "", "one move on", When::always, step_forward, {"forward"}},
            {"start", "", "to the first position", When::always,
             [](GameController& controller, std::string_view) { controller.view(0); }},
            {"end", "", "to the latest", When::always,
             [](GameController& controller, std::string_view) { controller.view(longest_game); }},
            {"goto", "N", "to move N; N... is Black's", When::always, go_to_move},
            {"play", "", "play on from here against anyone", When::on_a_persons_turn, play_on},
        }};
}

} // namespace heatmate::ui
