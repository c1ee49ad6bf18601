#include "bots/external/score_scale.hpp"
#include "bots/tablebase_folders.hpp"
#include "cli/choices.hpp"
#include "cli/files.hpp"
#include "cli/long_job.hpp"
#include "coach/wording/tablebase_words.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "engine/engine.hpp"
#include "notation/san.hpp"
#include "platform/huge_pages.hpp"
#include "rules/legality.hpp"
#include "rules/outcome.hpp"

#include <string>

namespace heatmate::cli {

namespace {

constexpr Milliseconds usual_analysis_time{3000};

engine::Limits analysis_limits(const CommandLine& arguments) {
    engine::Limits limits{
        .depth =
            arguments.number("--depth", 1, engine::deepest_search).value_or(engine::deepest_search),
        .lines = arguments.number("--lines", 1, 256).value_or(1),
        .tablebases = tablebases_in_use()};
    limits.move_time = arguments.time();
    if (!limits.move_time && !arguments.has("--depth"))
        limits.move_time = usual_analysis_time;
    return limits;
}

ExitStatus run_analyze(const CommandLine& arguments, platform::Console& console) {
    const Settings settings = chosen_settings(arguments, console);
    use_chosen_tablebases(settings, console);
    const engine::Limits limits = analysis_limits(arguments);
    const Board board = chosen_board(arguments, console);
    if (arguments.variant() == Variant::chess960 && !arguments.has("--fen"))
        console.out << "FEN: " << board.fen() << '\n';
    if (!has_legal_move(board)) {
        console.out << "There is no move: " << outcome_in_words(*outcome_on(board)) << ".\n";
        return ExitStatus::done;
    }
    if (const auto entry = tablebase_entry_of({board.setup(), {}}))
        console.out << "Tablebase: " << coach::result_in_words(entry->result) << '\n';
    const InterruptGuard interruption;
    ProgressLine progress(console, settings.style);
    engine::Engine engine;
    engine.warm_up(platform::prefer_huge_pages);
    const engine::Report report = engine.search(
        {board.setup(), {}}, limits,
        {interruption.token(), [&](const engine::Report& so_far) {
             progress.show("Depth " + std::to_string(so_far.depth) + "; Ctrl-C stops");
         }});
    progress.clear();
    console.out << "Depth " << report.depth << ", " << report.nodes
                << " nodes. Scores are for White.\n";
    for (const engine::Variation& line : report.lines)
        console.out << right_aligned(
                           to_string(on_lichess_scale(line.score).seen_by(board.side_to_move())), 6)
                    << "  " << numbered_line(board, line.moves) << '\n';
    return ExitStatus::done;
}

} // namespace

Subcommand analyze_subcommand() {
    return {"analyze",
            {},
            "show the best lines of a position",
            {
                {"--fen", "FEN", "of this position"},
                {"--lines", "N", "how many (default: 1)"},
                {"--depth", "N", "search so many plies deep"},
                {"--time", "SECONDS", "search so long (default: 3)"},
                tablebases_flag,
                chess960_flag,
                position_flag,
            },
            run_analyze};
}

} // namespace heatmate::cli
