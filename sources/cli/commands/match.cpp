#include "bots/match/match.hpp"

#include "bots/match/openings.hpp"
#include "cli/choices.hpp"
#include "cli/files.hpp"
#include "cli/long_job.hpp"
#include "core/text.hpp"
#include "library/player_profile.hpp"
#include "notation/pgn/game_record.hpp"
#include "notation/pgn/writer.hpp"

#include <algorithm>
#include <chrono>
#include <exception>
#include <fstream>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace heatmate::cli {

namespace {

constexpr int usual_games = 100;
constexpr int most_games_of_a_test = 20'000;

PlayerSpec bot_named(const std::string& text) {
    PlayerSpec player = or_fail(parse_player(text), ExitStatus::wrong_usage);
    if (player.is_person())
        throw CommandFailure(ExitStatus::wrong_usage,
                             "a match is between two bots; a person plays with: heatmate play");
    return player;
}

std::optional<Sprt> sprt_of(const CommandLine& arguments) {
    if (!arguments.has("--sprt"))
        return std::nullopt;
    const std::vector<std::string> parts = split(*arguments.value("--sprt"), ',');
    const auto elo0 = parts.size() == 2 ? parse_decimal(trim(parts[0])) : std::nullopt;
    const auto elo1 = parts.size() == 2 ? parse_decimal(trim(parts[1])) : std::nullopt;
    if (!elo0 || !elo1 || *elo0 >= *elo1)
        throw CommandFailure(ExitStatus::wrong_usage,
                             "--sprt takes two Elo differences, the lower first, as in 0,10");
    return Sprt{*elo0, *elo1};
}

std::vector<GameLine> openings_for(const CommandLine& arguments, platform::Console& console,
                                   Random& random) {
    arguments.refuse_together("--openings", {"--fen", "--position"});
    if (const auto operand = arguments.value("--openings")) {
        const InputFile file = open_input(*operand, console);
        std::vector<std::string> warnings;
        auto openings = or_fail(read_openings(*file.stream, file.name,
                                              chosen_pgn_options(arguments, console), warnings),
                                ExitStatus::failed);
        for (const std::string& warning : warnings)
            report(console, warning);
        random.shuffle(openings);
        return openings;
    }
    if (arguments.has("--fen") || arguments.has("--position")) {
        const Board board = chosen_board(arguments, console);
        if (outcome_on(board))
            throw CommandFailure(ExitStatus::failed, "the game is over in this position");
        return {{board.setup(), {}}};
    }
    return arguments.variant() == Variant::chess960 ? chess960_openings(random)
                                                    : book_openings(random);
}

MatchPlan match_plan(const CommandLine& arguments, platform::Console& console) {
    Random random(arguments.seed());
    MatchPlan plan{.first = bot_named(arguments.operand(0)),
                   .second = bot_named(arguments.operand(1)),
                   .games =
                       arguments.number("--games", 1, 1'000'000)
                           .value_or(arguments.has("--sprt") ? most_games_of_a_test : usual_games),
                   .clock = arguments.clock(),
                   .concurrency = arguments.number("--concurrency", 1, 256).value_or(1),
                   .sprt = sprt_of(arguments),
                   .bots = {random.next_seed(), chosen_book(arguments, console),
                            library::imitations_from(DataPaths::from(console.environment))}};
    plan.openings = openings_for(arguments, console, random);
    plan.varies_openings =
        !arguments.has("--openings") && !arguments.has("--fen") && !arguments.has("--position");
    return plan;
}

std::string sprt_text(const MatchScore& tally, const Sprt& sprt) {
    return "LLR " + with_decimals(tally.log_likelihood_ratio(sprt), 2) + " of +-" +
           with_decimals(Sprt::bound, 2);
}

/// The results of a match so far.
struct MatchProgress {
    MatchScore tally{};
    bool has_void_games = false;
};

void print_result(const MatchPlan& plan, const MatchProgress& standing, std::ostream& out) {
    const MatchScore& tally = standing.tally;
    out << "Score: " << score_text(tally) << "\nElo: " << elo_text(tally.elo()) << ", "
        << with_decimals(100 * tally.share(), 1) << "% of " << counted(tally.games(), "game")
        << '\n';
    if (!plan.sprt || standing.has_void_games)
        return;
    const double ratio = tally.log_likelihood_ratio(*plan.sprt);
    out << "SPRT: "
        << (ratio >= Sprt::bound    ? "H1 accepted"
            : ratio <= -Sprt::bound ? "H0 accepted"
                                    : "undecided")
        << ", " << sprt_text(tally, *plan.sprt) << '\n';
}

/// Prints the score however the match ends. `games` is null if they are not to be written.
MatchProgress play_and_tell(const MatchPlan& plan, std::ostream* games,
                            platform::Console& console) {
    const InterruptGuard interruption;
    ProgressLine progress(console, stored_settings(console).style);
    MatchProgress standing;
    std::exception_ptr failure;
    try {
        play_match(plan, interruption.source(), [&](MatchGame game, const MatchScore& so_far) {
            standing = {so_far, standing.has_void_games || game.is_void};
            progress.clear();
            if (game.incident)
                report(console, "game " + std::to_string(game.number) + ": " + *game.incident);
            set_tag(game.record.tags, "Date", pgn_date(std::chrono::system_clock::now()));
            if (games != nullptr && !(*games << to_pgn(game.record) << std::flush))
                interruption.source().request_stop();
            progress.show(
                "Game " + std::to_string(game.number) + " of " + std::to_string(plan.games) + ": " +
                score_text(so_far) + ", " +
                (plan.sprt ? sprt_text(so_far, *plan.sprt) : "Elo " + elo_text(so_far.elo())));
        });
    } catch (...) {
        failure = std::current_exception();
    }
    progress.clear();
    print_result(plan, standing, console.out);
    if (failure)
        std::rethrow_exception(failure);
    if (interruption.has_happened())
        report(console, "the match was stopped");
    return standing;
}

ExitStatus run_match(const CommandLine& arguments, platform::Console& console) {
    const MatchPlan plan = match_plan(arguments, console);
    const std::optional<std::string> output = arguments.value("--output");
    std::ofstream file;
    // Each game is written as it ends, so that a match that is killed keeps its games.
    if (output && output != "-") {
        const SafeFileWriter target = output_file(*output, stored_settings(console), console);
        report_overwrite(target, target.back_up(), console);
        file.open(target.path(), std::ios::binary);
    }
    if (!file)
        throw CommandFailure(ExitStatus::failed,
                             "cannot write " + *output + ": " + platform::last_error().message());
    std::ostream& games = output == "-" ? console.out : file;

    const MatchProgress standing = play_and_tell(plan, output ? &games : nullptr, console);
    if (output && !games)
        throw CommandFailure(ExitStatus::failed,
                             "cannot write " + *output + ", so the match was stopped");
    if (standing.has_void_games)
        throw CommandFailure(ExitStatus::failed,
                             "an engine never came to play, so this score measures nothing");
    return ExitStatus::done;
}

} // namespace

Subcommand match_subcommand() {
    return {"match",
            {"PLAYER", "PLAYER"},
            "measure one bot against another",
            {
                {"--games", "N", "how many (default: 100)"},
                clock_flag,
                {"--openings", "FILE", "starting positions, as EPD, FEN or PGN"},
                {"--fen", "FEN", "start every game from this position"},
                chess960_flag,
                position_flag,
                {"--concurrency", "N", "games side by side (default: 1)"},
                {"--sprt", "ELO0,ELO1", "stop once one of the two differences is clear"},
                {"--output", "FILE", "write the games as PGN"},
                book_flag,
                letters_flag,
            },
            run_match};
}

} // namespace heatmate::cli
