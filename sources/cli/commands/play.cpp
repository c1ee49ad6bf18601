#include "bots/player.hpp"
#include "cli/arguments.hpp"
#include "cli/commands/uci.hpp"
#include "cli/files.hpp"
#include "cli/subcommand.hpp"
#include "storage/settings.hpp"
#include "ui/console.hpp"
#include "ui/context.hpp"
#include "ui/event_loop.hpp"
#include "ui/game/game_plan.hpp"
#include "ui/menu/loading.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace heatmate::cli {
namespace {

std::vector<Flag> with_view_flags(std::vector<Flag> flags) {
    flags.insert(flags.end(), {
                                  style_flag,
                                  color_flag,
                                  {"--fullscreen", "", "a full-screen board, with the mouse"},
                                  book_flag,
                              });
    return flags;
}

Status run_from(ui::Beginning beginning, const Arguments& arguments, ui::Console& console) {
    ui::Surroundings surroundings{.seed = arguments.seed(),
                                  .settings = chosen_settings(arguments, console),
                                  .folders = Folders::from(console.environment),
                                  .book = chosen_book(arguments, console),
                                  .is_watched = console.environment.output_is_terminal};
    if (surroundings.folders.games.empty())
        surroundings.warnings.emplace_back(
            "neither HOME nor XDG_DATA_HOME is set, so no game is saved");
    const ui::Exit exit = ui::run_session(console, std::move(surroundings), std::move(beginning));
    if (exit == ui::Exit::uci)
        return speak_uci(arguments, console, "uci");
    return exit == ui::Exit::quit ? Status::done : Status::failed;
}

Status run_menu(const Arguments& arguments, ui::Console& console) {
    return run_from(ui::ToMenu{}, arguments, console);
}

ui::GamePlan plan_for(const Arguments& arguments, ui::Console& console) {
    ByColor<PlayerSpec> players;
    for (const Color color : both_colors)
        players[color] =
            or_fail(parse_player(arguments.value("--" + adjective_of(color)).value_or("human")),
                    Status::wrong_usage);
    const std::optional<TimeControl> clock = arguments.clock();
    if (!arguments.has("--pgn"))
        return {.players = players, .game = Game(arguments.board(), clock)};
    const PgnGame record = chosen_game(*arguments.value("--pgn"), arguments, console);
    return {.players = players,
            .game = game_along({record.start, record.moves()}, clock),
            .origin = record,
            .greeting = std::ranges::all_of(players, &PlayerSpec::is_person)
                            ? ui::greeting_for(record)
                            : ""};
}

Status run_play(const Arguments& arguments, ui::Console& console) {
    arguments.refuse_together("--continue", {"--white", "--black", "--fen", "--pgn", "--clock",
                                             "--chess960", "--position"});
    arguments.refuse_together("--pgn", {"--fen", "--position"});
    if (arguments.has("--game") && !arguments.has("--pgn"))
        throw Failure(Status::wrong_usage, "--game needs --pgn");
    return run_from(arguments.has("--continue") ? ui::Beginning(ui::LastUnfinishedGame{})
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
