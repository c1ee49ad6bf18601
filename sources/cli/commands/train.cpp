#include "cli/commands/interactive.hpp"
#include "cli/files.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "training/cards/training_log.hpp"

#include <chrono>
#include <limits>

namespace heatmate::cli {

namespace {

ExitStatus run_insights(const CommandLine& arguments, platform::Console& console) {
    app::OpenInsights plan{.asks = console.environment.input_is_terminal &&
                                   console.environment.output_is_terminal};
    if (to_lower(arguments.value("--games").value_or("")) == "all")
        plan.filter.count = library::all_games;
    else if (const auto count = arguments.number("--games", 1, std::numeric_limits<int>::max()))
        plan.filter.count = *count;
    if (const auto word = arguments.value("--speed")) {
        plan.filter.speed = library::keyword_named(to_lower(*word));
        if (!plan.filter.speed || !is_speed(*plan.filter.speed))
            throw CommandFailure(
                ExitStatus::wrong_usage,
                "--speed takes bullet, blitz, rapid, classical or correspondence, not " +
                    in_quotes(*word));
    }
    plan.guest = arguments.value("--as");
    return run_from(plan, arguments, console);
}

training::ExerciseFilter filter_of(const CommandLine& arguments, const platform::Console& console) {
    using training::CardKind;
    training::ExerciseFilter filter{.theme = arguments.value("--theme").value_or("")};
    if (!arguments.operands().empty() &&
        !(filter.kind = training::kind_named(arguments.operand(0))))
        throw CommandFailure(ExitStatus::wrong_usage,
                             in_quotes(arguments.operand(0)) +
                                 " is not mistakes, puzzles, openings, endings or lessons");
    filter.side = side_named(arguments.value("--side").value_or(""));

    if (const auto file = arguments.value("--file")) {
        filter.file = path_of(*file, console);
        filter.kind = filter.kind.value_or(training::kind_of_file(filter.file));
        if (filter.file.empty() ||
            (filter.kind != CardKind::puzzle && filter.kind != CardKind::opening))
            throw CommandFailure(ExitStatus::wrong_usage,
                                 "--file names a file of puzzles or of openings");
    }
    return filter;
}

ExitStatus run_train(const CommandLine& arguments, platform::Console& console) {
    arguments.refuse_together("--forget", {"--file", "--theme", "--side"});
    if (!arguments.has("--forget"))
        return run_from(
            app::OpenPractice{.filter = filter_of(arguments, console), .is_whole_program = true},
            arguments, console);
    const auto file = training::absolute_path_of(path_of(*arguments.value("--forget"), console));
    auto training_log =
        or_fail(training::TrainingLog::open(DataPaths::from(console.environment).progress(),
                                            std::chrono::system_clock::now),
                ExitStatus::failed);
    if (const auto error = training_log.forget(file))
        throw CommandFailure(ExitStatus::failed, error->message);
    console.out << printable(file.string()) << " is no longer practised. Your answers are kept.\n";
    return ExitStatus::done;
}

} // namespace

Subcommand train_subcommand() {
    return {"train",
            {"[mistakes|puzzles|openings|endings|lessons]"},
            "practise: with no word, ten minutes of what is due and what you need",
            with_view_flags({
                {"--file", "FILE",
                 "Lichess's puzzles as CSV, or a repertoire as PGN; it is remembered"},
                {"--theme", "THEME",
                 "only this theme, such as fork; habits; streak; or a part of a chapter's name"},
                {"--side", "white|black", "the side that you play"},
                {"--forget", "FILE", "let go of a remembered file"},
            }),
            run_train};
}

Subcommand insights_subcommand() {
    return {"insights",
            {},
            "review your latest games, and say what to work on",
            with_view_flags(
                {{"--games", "N|all", "how many (default: 300)"},
                 {"--speed", "SPEED", "only bullet, blitz, rapid, classical or correspondence"},
                 as_flag}),
            run_insights};
}

} // namespace heatmate::cli
