#include "cli/choices.hpp"
#include "cli/commands/interactive.hpp"
#include "cli/files.hpp"

#include <iterator>
#include <limits>
#include <string>
#include <utility>

namespace heatmate::cli {

namespace {

/// Input that cannot be read twice, such as a pipe, is loaded into memory.
GameSource source_of(const std::string& operand, const CommandLine& arguments,
                     platform::Console& console) {
    const PgnReadOptions pgn_options = chosen_pgn_options(arguments, console);
    const InputFile file = open_input(operand, console);
    if (file.size > 0)
        return GameSource::of_file(path_of(operand, console), pgn_options);
    return GameSource::of_text(file.name, {std::istreambuf_iterator<char>(*file.stream), {}},
                               pgn_options);
}

app::StudyOptions study_plan_for(const CommandLine& arguments, platform::Console& console) {
    const bool has_file = !arguments.operands().empty();
    if (has_file ? arguments.has("--fen") || arguments.has("--position") : arguments.has("--game"))
        throw CommandFailure(ExitStatus::wrong_usage,
                             has_file ? "a FILE does not go with --fen or --position"
                                      : "--game needs a FILE");
    if (!has_file)
        return {.picked = {{.start = chosen_board(arguments, console).setup()}}};
    const auto number = arguments.number("--game", 1, std::numeric_limits<int>::max());
    const GameSource source = source_of(arguments.operand(0), arguments, console);
    GamePickedFromFile picked =
        or_fail(source.pick(number.value_or(1), number ? GameSource::OnUnreadableGame::fail
                                                       : GameSource::OnUnreadableGame::take_next),
                ExitStatus::failed);
    for (const PgnError& warning : picked.warnings)
        report(console, warning.message(source.name));
    return {std::move(picked), source};
}

ExitStatus run_study(const CommandLine& arguments, platform::Console& console) {
    return run_from(study_plan_for(arguments, console), arguments, console);
}

} // namespace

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

} // namespace heatmate::cli
