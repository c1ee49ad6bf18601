#include "app/dialogs/loading.hpp"
#include "app/shared/context.hpp"
#include "app/shared/destination.hpp"
#include "bots/player.hpp"
#include "cli/arguments.hpp"
#include "cli/commands/uci.hpp"
#include "cli/event_loop.hpp"
#include "cli/files.hpp"
#include "cli/subcommand.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "platform/console.hpp"
#include "storage/settings.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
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
                                  letters_flag,
                              });
    return flags;
}

Status run_from(app::Destination beginning, const Arguments& arguments,
                platform::Console& console) {
    app::Surroundings surroundings{.seed = arguments.seed(),
                                   .settings = chosen_settings(arguments, console),
                                   .folders = Folders::from(console.environment),
                                   .book = chosen_book(arguments, console),
                                   .is_watched = console.environment.output_is_terminal};
    if (surroundings.folders.games.empty())
        surroundings.warnings.emplace_back(
            "neither HOME nor XDG_DATA_HOME is set, so no game is saved");
    const app::Exit exit = run_session(console, std::move(surroundings), std::move(beginning));
    if (exit == app::Exit::uci)
        return speak_uci(arguments, console, "uci");
    return exit == app::Exit::quit ? Status::done : Status::failed;
}

Status run_menu(const Arguments& arguments, platform::Console& console) {
    return run_from(app::ToMenu{}, arguments, console);
}

app::GamePlan plan_for(const Arguments& arguments, platform::Console& console) {
    ByColor<PlayerSpec> players;
    for (const Color color : both_colors)
        players[color] =
            or_fail(parse_player(arguments.value("--" + adjective_of(color)).value_or("human")),
                    Status::wrong_usage);
    const std::optional<TimeControl> clock = arguments.clock();
    if (!arguments.has("--pgn"))
        return {.players = players, .game = Game(arguments.board(), clock)};
    app::GamePlan plan =
        app::plan_to_load(chosen_game(*arguments.value("--pgn"), arguments, console), clock);
    plan.players = players;
    if (!std::ranges::all_of(players, &PlayerSpec::is_person))
        plan.greeting.clear();
    return plan;
}

Status run_play(const Arguments& arguments, platform::Console& console) {
    arguments.refuse_together("--continue", {"--white", "--black", "--fen", "--pgn", "--clock",
                                             "--chess960", "--position"});
    arguments.refuse_together("--pgn", {"--fen", "--position"});
    if (arguments.has("--game") && !arguments.has("--pgn"))
        throw Failure(Status::wrong_usage, "--game needs --pgn");
    return run_from(arguments.has("--continue") ? app::Destination(app::ToLastUnfinishedGame{})
                                                : plan_for(arguments, console),
                    arguments, console);
}

/// What cannot be read twice is read whole.
GameSource source_of(const std::string& operand, const Arguments& arguments,
                     platform::Console& console) {
    const Dialect dialect = chosen_dialect(arguments, console);
    const InputFile file = open_input(operand, console);
    if (file.size > 0)
        return GameSource::of_file(path_of(operand, console), dialect);
    return GameSource::of_text(file.name, {std::istreambuf_iterator<char>(*file.stream), {}},
                               dialect);
}

app::StudyPlan study_plan_for(const Arguments& arguments, platform::Console& console) {
    const bool has_file = arguments.operand_count() > 0;
    if (has_file ? arguments.has("--fen") || arguments.has("--position") : arguments.has("--game"))
        throw Failure(Status::wrong_usage, has_file ? "a FILE does not go with --fen or --position"
                                                    : "--game needs a FILE");
    if (!has_file)
        return {.picked = {{.start = arguments.board().setup()}}};
    const auto number = arguments.number("--game", 1, std::numeric_limits<int>::max());
    const GameSource source = source_of(arguments.operand(0), arguments, console);
    PickedGame picked =
        or_fail(source.pick(number.value_or(1),
                            number ? GameSource::IfBad::fail : GameSource::IfBad::take_next),
                Status::failed);
    for (const PgnError& doubt : picked.doubts)
        report(console, doubt.message(source.name));
    return {std::move(picked), source};
}

Status run_study(const Arguments& arguments, platform::Console& console) {
    return run_from(study_plan_for(arguments, console), arguments, console);
}

Status run_insights(const Arguments& arguments, platform::Console& console) {
    app::ToInsights plan{.asks = console.environment.input_is_terminal &&
                                 console.environment.output_is_terminal};
    plan.games =
        arguments.number("--games", 1, std::numeric_limits<int>::max()).value_or(plan.games);
    return run_from(plan, arguments, console);
}

training::Wish wish_of(const Arguments& arguments, const platform::Console& console) {
    using training::Kind;
    training::Wish wish{.theme = arguments.value("--theme").value_or("")};
    if (arguments.operand_count() > 0 && !(wish.kind = training::kind_named(arguments.operand(0))))
        throw Failure(Status::wrong_usage,
                      in_quotes(arguments.operand(0)) +
                          " is not mistakes, puzzles, openings, endings or lessons");
    wish.side = training::side_named(arguments.value("--side").value_or(""));
    if (arguments.has("--side") && !wish.side)
        throw Failure(Status::wrong_usage, "--side takes white or black");
    if (const auto file = arguments.value("--file")) {
        wish.file = path_of(*file, console);
        wish.kind = wish.kind.value_or(training::kind_of_file(wish.file));
        if (wish.file.empty() || (wish.kind != Kind::puzzle && wish.kind != Kind::opening))
            throw Failure(Status::wrong_usage, "--file names a file of puzzles or of openings");
    }
    return wish;
}

Status run_train(const Arguments& arguments, platform::Console& console) {
    arguments.refuse_together("--forget", {"--file", "--theme", "--side"});
    if (!arguments.has("--forget"))
        return run_from(app::ToPractice{wish_of(arguments, console), true}, arguments, console);
    const auto file = training::lasting_name_of(path_of(*arguments.value("--forget"), console));
    auto journal = or_fail(training::Journal::open(Folders::from(console.environment).progress(),
                                                   std::chrono::system_clock::now),
                           Status::failed);
    if (const auto error = journal.forget(file))
        throw Failure(Status::failed, error->message);
    console.out << printable(file.string()) << " is no longer practised. Your answers are kept.\n";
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
                {"--pgn", "FILE", "start from the end of a game in this file"},
                game_flag,
                {"--continue", "", "go on with the last unfinished game"},
                clock_flag,
                chess960_flag,
                position_flag,
            }),
            run_play};
}

Subcommand study_subcommand() {
    return {"study",
            {"[FILE]"},
            "analyse a game or a position, with variations and notes",
            with_view_flags({
                game_flag,
                {"--fen", "FEN", "begin with this position"},
                {"--engine", "PLAYER",
                 "who gives the lines: engine, or a UCI engine such as stockfish"},
                chess960_flag,
                position_flag,
            }),
            run_study};
}

Subcommand train_subcommand() {
    return {"train",
            {"[mistakes|puzzles|openings|endings|lessons]"},
            "practise: with no word, ten minutes of what is due and what you need",
            with_view_flags({
                {"--file", "FILE",
                 "Lichess's puzzles as CSV, or a repertoire as PGN; it is remembered"},
                {"--theme", "THEME",
                 "only this theme, such as fork, or chapters with this in their name"},
                {"--side", "white|black", "the side that you play"},
                {"--forget", "FILE", "let go of a remembered file"},
            }),
            run_train};
}

Subcommand insights_subcommand() {
    return {"insights",
            {},
            "review your latest games, and say what to work on",
            with_view_flags({{"--games", "N", "how many (default: 30)"}}),
            run_insights};
}

} // namespace heatmate::cli
