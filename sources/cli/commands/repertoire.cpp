#include "cli/choices.hpp"
#include "cli/commands/interactive.hpp"
#include "cli/files.hpp"
#include "cli/library_access.hpp"
#include "coach/wording/explanations.hpp"
#include "core/text.hpp"
#include "library/player_profile.hpp"
#include "notation/pgn/writer.hpp"
#include "notation/san.hpp"
#include "training/openings/coverage.hpp"
#include "training/repertoire_file.hpp"
#include "training/workshop/builder.hpp"

#include <cmath>

namespace heatmate::cli {

namespace {

/// The player whose repertoire it is, and their library.
struct RepertoireOwner {
    Settings settings;
    DataPaths folders;
    std::shared_ptr<library::Library> library;
    library::Query games{};
    Rating rating = average_rating;
};

RepertoireOwner owner_for(Color side, const CommandLine& arguments, platform::Console& console) {
    const Settings settings = chosen_settings(arguments, console);
    use_chosen_tablebases(settings, console);
    RepertoireOwner owner{settings,
                          DataPaths::from(console.environment),
                          std::make_shared<library::Library>(
                              open_library(console, settings, library::folders_without_studies)),
                          {.mine = {{settings.me, side}}}};
    std::optional<Rating> rating;
    if (const auto name = arguments.value("--as")) {
        const library::PlayerProfile guest =
            or_fail(find_player(*owner.library, *name), ExitStatus::failed);
        owner.games = guest.games(side);
        rating = guest.rating;
    } else {
        rating = strength_of_user(*owner.library, settings, console);
    }
    owner.rating = Rating{arguments.number("--rating", 100, most_rating_points)
                              .value_or(points_of(rating.value_or(average_rating)))};
    return owner;
}

Color side_for(const CommandLine& arguments) {
    if (const auto side = side_named(arguments.value("--side").value_or("")))
        return *side;
    throw CommandFailure(ExitStatus::wrong_usage,
                         "say whose repertoire it is: --side white or --side black");
}

std::string percent_of(double share, int decimals) {
    return with_decimals(100 * share, decimals) + "%";
}

std::string moves_of(const GameLine& line) {
    return numbered_line(*Board::from_setup(line.start), line.moves);
}

void print_unsound(const char* heading, const std::vector<training::UnsoundMove>& moves,
                   std::ostream& out) {
    for (const training::UnsoundMove& unsound : moves) {
        out << heading << moves_of(line_with(unsound)) << "? "
            << explanation_of_mistake(board_at_end(unsound.before), unsound.verdict).written()
            << '\n';
    }
}

training::Coverage print_coverage(const training::Repertoire& repertoire,
                                  const RepertoireOwner& owner, const CommandLine& arguments,
                                  std::ostream& out) {
    training::ReplyForecast forecast =
        training::forecast_for_peers(owner.library, *owner.games.mine, owner.rating);
    const int moves = arguments.number("--moves", 1, training::Repertoire::deepest_ply / 2)
                          .value_or(training::usual_coverage_moves);
    training::Coverage coverage =
        coverage_of(repertoire, forecast, {repertoire.start(), {}}, {moves});
    out << "Coverage: " << percent_of(coverage.share, 0) << "\nThat is through move " << moves
        << " of opponents rated " << points_of(owner.rating) << ".\n";
    return coverage;
}

JobControl judging(ProgressLine& progress, const InterruptGuard& interruption) {
    return {interruption.token(), [&progress](std::int64_t moves, std::optional<int>) {
                progress.show("Judging: " + counted(moves, "move"));
            }};
}

ExitStatus build_from_games(const CommandLine& arguments, platform::Console& console) {
    const Color side = side_for(arguments);
    const auto output = arguments.value("--output");
    if (!output || arguments.operands().size() > 1)
        throw CommandFailure(ExitStatus::wrong_usage,
                             "say where the repertoire goes: --output FILE");
    const RepertoireOwner owner = owner_for(side, arguments, console);
    const InterruptGuard interruption;
    ProgressLine progress(console, owner.settings.style);
    training::OpeningJudge judge(owner.folders, coach::NodeBudget::study,
                                 judging(progress, interruption));
    training::Repertoire repertoire(side);
    const training::BuiltRepertoire built = or_fail(
        build_repertoire(*owner.library, owner.games, repertoire, judge), ExitStatus::failed);
    progress.clear();
    for (const PgnGame& chapter : built.chapters) {
        repertoire.add(chapter);
        if (output == "-")
            console.out << to_pgn(chapter);
    }
    if (const SafeFileWriter file = output_file(*output, owner.settings, console); output != "-")
        report_overwrite(file, file.overwrite(built.chapters), console);
    std::ostream& out = output == "-" ? console.errors : console.out;
    out << "Built: " << counted(built.moves, "move") << " in "
        << counted(std::ssize(built.chapters), "chapter") << ", from "
        << counted(static_cast<std::int64_t>(built.games), "game") << ".\n";
    print_unsound("Replaced: ", built.replaced, out);
    print_coverage(repertoire, owner, arguments, out);
    return ExitStatus::done;
}

training::Repertoire repertoire_in_file(Color side, const CommandLine& arguments,
                                        platform::Console& console) {
    const InputFile file = open_input(arguments.operand(1), console);
    training::Repertoire repertoire(side);
    const std::vector<training::RepertoireChapter> chapters =
        or_fail(training::read_chapters(
                    *file.stream, {file.name, side, chosen_pgn_options(arguments, console)},
                    [&console](const std::string& warning) { report(console, warning); }),
                ExitStatus::failed);
    for (const training::RepertoireChapter& chapter : chapters)
        if (chapter.side == side)
            repertoire.add(chapter.game);
    if (repertoire.nodes().empty())
        throw CommandFailure(ExitStatus::failed, file.name + " holds no line");
    return repertoire;
}

ExitStatus check_file(const CommandLine& arguments, platform::Console& console) {
    // The gaps that would be printed as 0.0% are left out.
    constexpr double least_gap = 0.0005;
    const Color side = side_for(arguments);
    if (arguments.operands().size() < 2 || arguments.has("--output"))
        throw CommandFailure(ExitStatus::wrong_usage,
                             "repertoire check takes a PGN file, and writes none");
    const training::Repertoire repertoire = repertoire_in_file(side, arguments, console);
    const RepertoireOwner owner = owner_for(side, arguments, console);
    const training::Coverage coverage = print_coverage(repertoire, owner, arguments, console.out);
    for (const training::LikelyLine& gap : coverage.gaps)
        if (gap.chance >= least_gap)
            console.out << "Gap: " << percent_of(gap.chance, 1) << " " << moves_of(gap.line)
                        << '\n';
    for (const training::LikelyLine& rare : coverage.rare_lines)
        console.out << "Rare: " << moves_of(rare.line) << " ("
                    << training::frequency_text(rare.chance) << ")\n";
    if (!arguments.has("--judge"))
        return ExitStatus::done;
    const InterruptGuard interruption;
    ProgressLine progress(console, owner.settings.style);
    training::OpeningJudge judge(owner.folders, coach::NodeBudget::study,
                                 judging(progress, interruption));
    const std::vector<training::UnsoundMove> unsound =
        judge.unsound_among(own_moves_in(repertoire, coverage.chances));
    progress.clear();
    print_unsound("Unsound: ", unsound, console.out);
    return interruption.has_happened() ? ExitStatus::failed : ExitStatus::done;
}

ExitStatus run_repertoire(const CommandLine& arguments, platform::Console& console) {
    if (arguments.operands().empty()) {
        for (const char* flag : {"--output", "--rating", "--moves", "--judge"})
            if (arguments.has(flag))
                throw CommandFailure(
                    ExitStatus::wrong_usage,
                    flag + std::string(" goes with repertoire build or repertoire check"));

        const std::optional<Color> side = side_named(arguments.value("--side").value_or(""));
        const std::optional<std::string> opponent = arguments.value("--against");
        if (arguments.has("--as"))
            throw CommandFailure(ExitStatus::wrong_usage,
                                 "--as goes with repertoire build or repertoire check; to prepare "
                                 "for a player, use --against");
        return run_from(app::OpenRepertoire{side, opponent.value_or("")}, arguments, console);
    }
    const std::string action = to_lower(arguments.operand(0));
    if (!is_one_of(action, {"build", "check"}))
        throw CommandFailure(ExitStatus::wrong_usage,
                             in_quotes(arguments.operand(0)) + " is neither build nor check");
    if (arguments.has("--against"))
        throw CommandFailure(ExitStatus::wrong_usage,
                             "--against opens a screen, and goes with neither build nor check");
    return action == "build" ? build_from_games(arguments, console)
                             : check_file(arguments, console);
}

} // namespace

Subcommand repertoire_subcommand() {
    return {"repertoire",
            {"[build|check]", "[FILE]"},
            "your openings: build a repertoire from your games, or find a file's gaps",
            with_view_flags({{"--side", "white|black", "the side that you play"},
                             {"--output", "FILE", "where build writes the repertoire, as PGN"},
                             {"--rating", "N", "the opponents' rating (default: yours)"},
                             {"--moves", "N", "count the opponent's first N moves (default: 6)"},
                             {"--judge", "", "have check also look for unsound moves of yours"},
                             {"--against", "NAME", "prepare for a player in the library"},
                             as_flag}),
            run_repertoire};
}

} // namespace heatmate::cli
