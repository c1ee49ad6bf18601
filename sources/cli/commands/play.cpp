#include "app/dialogs/loading.hpp"
#include "bots/player.hpp"
#include "cli/choices.hpp"
#include "cli/commands/interactive.hpp"

#include <algorithm>
#include <optional>

namespace heatmate::cli {
namespace {

ExitStatus run_menu(const CommandLine& arguments, platform::Console& console) {
    return run_from(app::GoToMenu{}, arguments, console);
}

app::NewGameOptions plan_for(const CommandLine& arguments, platform::Console& console) {
    ByColor<PlayerSpec> players;
    for (const Color color : both_colors)
        players[color] =
            or_fail(parse_player(arguments.value("--" + adjective_of(color)).value_or("human")),
                    ExitStatus::wrong_usage);
    const std::optional<TimeControl> clock = arguments.clock();
    if (!arguments.has("--pgn"))
        return {.players = players, .game = Game(chosen_board(arguments, console), clock)};
    app::NewGameOptions plan =
        app::plan_to_load(chosen_game(*arguments.value("--pgn"), arguments, console), clock);
    plan.players = players;
    if (!std::ranges::all_of(players, &PlayerSpec::is_person))
        plan.greeting.clear();
    return plan;
}

ExitStatus run_play(const CommandLine& arguments, platform::Console& console) {
    arguments.refuse_together("--continue", {"--white", "--black", "--fen", "--pgn", "--clock",
                                             "--chess960", "--position"});
    arguments.refuse_together("--pgn", {"--fen", "--position"});
    if (arguments.has("--game") && !arguments.has("--pgn"))
        throw CommandFailure(ExitStatus::wrong_usage, "--game needs --pgn");
    return run_from(arguments.has("--continue") ? app::Destination(app::ToLastUnfinishedGame{})
                                                : plan_for(arguments, console),
                    arguments, console);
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
                {"--pgn", "FILE", "start from the end of a game in this file"},
                game_flag,
                {"--continue", "", "go on with the last unfinished game"},
                clock_flag,
                chess960_flag,
                position_flag,
            }),
            run_play};
}

} // namespace heatmate::cli
