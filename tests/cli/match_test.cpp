#include "bots/external/engine_process.hpp"
#include "bots/external/external_engine.hpp"
#include "bots/match/match.hpp"
#include "bots/match/referee.hpp"
#include "bots/random_bot.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/mock_engine.hpp"
#include "support/program_run.hpp"

#include <filesystem>
#include <string>

namespace heatmate::cli {

namespace {

TEST_CASE("A match against an engine that never came to play has no verdict, and fails") {

    const auto [suffix, message] = GENERATE(table<std::string, std::string>({
        {"", "cannot be started"},
        {",Colour=blue", "has no option"},
        {",Elo=3000", "a number from 1350 to 2850"},
        {",Own Book=1", "true or false"},
        {",Style=Wild", "solid or very risky"},
    }));
    const ProgramRun run =
        invoke_program({"match", "random",
                        suffix.empty() ? "uci:missing-engine"
                                       : "uci:" + mock_engine("One", "play", "a1a1") + suffix,
                        "--sprt", "0,10"});
    CHECK(run.status == 1);
    CHECK_THAT(run.out, has("Score: +20 =0 -0") && !has("accepted"));
    CHECK_THAT(run.errors, has(message));
}

TEST_CASE("A match's games have the engines' own names, and say what an engine did wrong") {

    const ProgramRun run =
        invoke_program({"match", "uci:" + mock_engine("One", "play", "a1a1") + ",Style=very risky",
                        "uci:" + mock_engine("Two", "exit"), "--games", "2", "--fen",
                        "4k3/p7/8/8/8/8/P7/4K3 w", "--output", "-"});
    CHECK(run.status == 0);
    CHECK_THAT(run.out, has("[White \"One\"]\n[Black \"Two\"]") &&
                            has("[Termination \"rules infraction\"]") && has("a1a1") &&
                            has("[Termination \"abandoned\"]"));
}

TEST_CASE("An engine that hangs against a bare king draws") {
    ExternalEngine engine(*parse_engine_command(mock_engine("One", "hang")), Milliseconds{2000});
    RandomBot bot(Seed{1});
    const auto played = referee(Game(board_from("4k3/8/8/8/8/8/P7/4K3 w")), {&engine, &bot}, {});
    CHECK(played->game.outcome() == Outcome{Termination::timeout_vs_insufficient_material});
}

TEST_CASE("Only an exact score of the best line is taken for an engine's view") {
    CHECK(!report_in(GENERATE("info multipv 2 score cp 5 pv e2e4",
                              "info score cp 5 lowerbound pv e2e4", "info string no mate 3 pv e2e4",
                              "info depth 3 pv e2e4"),
                     Board()));
    CHECK(report_in("info multipv 1 score cp 5 pv e2e4 string no mate 3", Board())
              ->lines.at(0)
              .score == Score::of_centipawns(5));
}

TEST_CASE("An opening in which the game is over is refused") {
    const ProgramRun run =
        invoke_program({"match", "random", "random", "--openings", "-"}, "1. f3 e5 2. g4 Qh4#");
    CHECK(run.status == 1);
    CHECK_THAT(run.errors, has("game 1: the game is over"));
}

TEST_CASE("What goes wrong in one game of a match stops the others", "[threads]") {
    const MatchPlan plan{*parse_player("random"),
                         *parse_player("random"),
                         1'000'000,
                         {},
                         {{standard_setup(), {}}},
                         2};
    const std::stop_source stop;
    CHECK_THROWS_AS(
        play_match(plan, stop, [](const MatchGame&, const MatchScore&) { throw std::bad_alloc(); }),
        std::bad_alloc);
    CHECK(stop.stop_requested());
}

} // namespace

} // namespace heatmate::cli
