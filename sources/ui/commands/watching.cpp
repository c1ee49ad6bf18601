#include "ui/commands/command.hpp"
#include "ui/game/controller.hpp"
#include "ui/menu/new_game.hpp"

#include <string_view>

namespace heatmate::ui {
namespace {

void set_pace(GameController& controller, std::string_view argument) {
    const auto pace = parse_pace(argument);
    if (pace)
        controller.set_pace(*pace);
    controller.context().say(pace ? "A move every " + seconds_text(*pace) + " s."
                                  : pace.error().message + ".");
}

/// Bots play on from the end of the game, wherever the spectator has been looking.
template <void (GameController::*Act)()>
void steer(GameController& controller, std::string_view /*unused*/) {
    if (controller.is_over())
        controller.context().say("The game is over.");
    else
        (controller.*Act)();
}

} // namespace

CommandGroup watching_commands() {
    return {"Two bots",
            {
                {"pause", "", "stop them", When::between_bots, steer<&GameController::pause>},
                {"step", "", "let them play one move", When::between_bots,
                 steer<&GameController::step>},
                {"go",
                 "",
                 "let them run",
                 When::between_bots,
                 steer<&GameController::resume>,
                 {"resume", "continue"}},
                {"pace", "SECONDS", "the time between moves", When::between_bots, set_pace},
            }};
}

} // namespace heatmate::ui
