#include "core/text.hpp"
#include "ui/commands/command.hpp"
#include "ui/context.hpp"
#include "ui/game/controller.hpp"
#include "ui/menu/opponents.hpp"

#include <string>
#include <string_view>

namespace heatmate::ui {
namespace {

void take_back(GameController& controller, std::string_view /*unused*/) {
    if (controller.timeline().is_looking_back())
        controller.context().say(
            "You are looking back. Type back for an earlier position, or end and then undo.");
    else
        controller.undo();
}

void resign(GameController& controller, std::string_view /*unused*/) {
    if (controller.is_over()) {
        controller.context().say("The game is over already.");
        return;
    }
    if (controller.seats().has_person()) {
        const Color loser =
            controller.seats().lone_person().value_or(controller.game().board().side_to_move());
        controller.declare({Termination::resignation, opposite(loser)});
        if (!controller.game().turns().empty())
            controller.context().say("To go through the game, choose Review in the main menu.");
    } else {
        controller.context().say("The game is abandoned.");
    }
    controller.context().go(ToHome{});
}

/// Of two bots, the one to move is changed.
void change_bot(GameController& controller, const std::string& wanted) {
    const auto player = parse_player(wanted);
    const Seats& seats = controller.seats();
    if (!player) {
        controller.context().say(capitalized(player.error().message) + ".");
    } else if (seats.lone_person()) {
        remember_opponent(controller.context(), *player);
        controller.replace_player(opposite(*seats.lone_person()), *player);
    } else if (seats.has_person()) {
        controller.context().say("No bot is playing. Type play to bring one in.");
    } else {
        controller.replace_player(controller.game().board().side_to_move(), *player);
    }
}

void change_level(GameController& controller, std::string_view number) {
    change_bot(controller, "level:" + std::string(number));
}

void change_depth(GameController& controller, std::string_view number) {
    change_bot(controller, "depth:" + std::string(number));
}

void offer_draw(GameController& controller, std::string_view /*unused*/) {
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
    return {
        "Playing",
        {
            {"undo",
             "",
             "take back the last pair of moves",
             When::at_once,
             take_back,
             {"takeback"}},
            {"redo", "", "play them again", When::always,
             [](GameController& controller, std::string_view) { controller.redo(); }},
            {"draw", "", "offer a draw", When::on_a_persons_turn, offer_draw},
            {"resign", "", "give up, and return to the menu", When::at_once, resign},
            {"level", "N", "change the bot to level 1 to 12", When::always, change_level},
            {"depth", "N", "change it to the engine at a fixed depth", When::always, change_depth},
        }};
}

} // namespace heatmate::ui
