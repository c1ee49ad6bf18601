#include "cli/commands/sitting.hpp"
#include "cli/files.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "training/cards/journal.hpp"

#include <chrono>
#include <limits>

namespace heatmate::cli {

namespace {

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
    if (!arguments.operands().empty() && !(wish.kind = training::kind_named(arguments.operand(0))))
        throw Failure(Status::wrong_usage,
                      in_quotes(arguments.operand(0)) +
                          " is not mistakes, puzzles, openings, endings or lessons");
    wish.side = side_named(arguments.value("--side").value_or(""));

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
        return run_from(
            app::ToPractice{.wish = wish_of(arguments, console), .is_whole_program = true},
            arguments, console);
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
