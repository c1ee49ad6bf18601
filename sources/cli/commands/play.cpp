
#include "bots/player.hpp"
#include "cli/arguments.hpp"
#include "cli/subcommand.hpp"
#include "storage/settings.hpp"
#include "ui/console.hpp"
#include "ui/context.hpp"
#include "ui/event_loop.hpp"
#include "ui/game/game_plan.hpp"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace heatmate::cli {
namespace {

std::vector<Flag> with_view_flags(std::vector<Flag> flags) {
    flags.insert(flags.end(),
                 {
                     {"--style", "ascii|letters|unicode|speech", "how the board is shown"},
                     {"--color", "auto|always|never", "when to use colour"},
                 });
    return flags;
}

ui::Surroundings surroundings_for(const Arguments& arguments, const ui::Console& console) {
    ui::Surroundings surroundings{.seed = arguments.seed(),
                                  .is_watched = console.environment.output_is_terminal};
    for (const std::string key : {"style", "color"})
        if (const auto value = arguments.value("--" + key))
            find_setting(key)->write(surroundings.settings, *value);
    return surroundings;
}

Status run_menu(const Arguments& arguments, ui::Console& console) {
    ui::run_session(console, surroundings_for(arguments, console), std::nullopt);
    return Status::done;
}

Status run_play(const Arguments& arguments, ui::Console& console) {
    ui::GamePlan plan;
    for (const Color color : both_colors)
        if (const auto player = arguments.value("--" + adjective_of(color)))
            plan.players[color] = or_fail(parse_player(*player), Status::wrong_usage);
    plan.game = Game(arguments.board(), arguments.clock());
    ui::run_session(console, surroundings_for(arguments, console), std::move(plan));
    return Status::done;
}

} // namespace

Subcommand menu_subcommand() {
    return {"",
            {},
            "chess for the terminal; with no command it opens the main menu",
            with_view_flags({}),
            run_menu};
}

Subcommand play_subcommand() {
    return {"play",
            {},
            "play one game without the menu",
            with_view_flags({
                {"--white", "PLAYER", "who plays White (default: human)"},
                {"--black", "PLAYER", "who plays Black (default: human)"},
                {"--fen", "FEN", "start from this position"},
                {"--clock", "CLOCK", "minutes + seconds, as 5+3, 10 or 2s+0.02"},
            }),
            run_play};
}

} // namespace heatmate::cli
