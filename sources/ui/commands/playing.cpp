#include "ui/commands/command.hpp"
#include "ui/context.hpp"
#include "ui/game/controller.hpp"

#include <string_view>

namespace heatmate::ui {
namespace {

void resign(GameController& controller, std::string_view) {
    if (controller.is_over()) {
        controller.context().say("The game is over already.");
        return;
    }
    if (controller.seats().has_person()) {
        const Color loser =
            controller.seats().lone_person().value_or(controller.game().board().side_to_move());
        controller.declare({Termination::resignation, opposite(loser)});
    } else {
        controller.context().say("The game is abandoned.");
    }
    controller.context().go(ToHome{});
}

void offer_draw(GameController& controller, std::string_view) {
    Context& context = controller.context();
    const Color other = opposite(controller.game().board().side_to_move());
    const auto accept = [&controller] { controller.declare({Termination::agreement}); };
    const auto decline = [&context, other] { context.say(name_of(other) + " declines the draw."); };
    if (controller.is_over() || !controller.seats().has_person())
        context.say("There is nobody to offer a draw.");
    else if (controller.seats().is_person(other))
        context.confirm(name_of(opposite(other)) + " offers a draw. " + name_of(other) +
                            ", do you accept?",
                        accept, decline);
    else if (controller.bot_accepts_draw(other))
        accept();
    else
        decline();
}

} // namespace

CommandGroup playing_commands() {
    return {"Playing",
            {
                {"undo",
                 "",
                 "take back the last pair of moves",
                 When::at_once,
                 [](GameController& controller, std::string_view) { controller.undo(); },
                 {"takeback"}},
                {"redo", "", "play them again", When::always,
                 [](GameController& controller, std::string_view) { controller.redo(); }},
                {"draw", "", "offer a draw", When::on_a_persons_turn, offer_draw},
                {"resign", "", "give up, and return to the menu", When::at_once, resign},
            }};
}

} // namespace heatmate::ui
