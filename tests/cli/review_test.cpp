#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/program_run.hpp"

#include <fstream>

namespace heatmate::cli {

namespace {

const std::string three_games = "[White \"Ann\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n[White "
                                "\"Bo\"]\n\n1. e4 Ke7 *\n\n[White \"Cy\"]\n\n1. e4 *\n";

TEST_CASE("Review takes every game that it can read, and names the others") {
    const ProgramRun run =
        invoke_program({"review", "-", "--game", "all", "--time", "0.01"}, three_games);
    CHECK(run.status == 1);
    CHECK_THAT(run.errors, has("game 2"));
    CHECK_THAT(run.out, has("Game 1: Ann") && has("It ended with 2... Qh4#") && has("Game 3: Cy") &&
                            has(", Black none\n"));
}

TEST_CASE("Review rewrites a file of several games only if it has reviewed them all") {
    const ScratchFolder home;
    const std::string path = (home.path() / "games.pgn").string();
    const auto rewrite = [&](const std::string& games) {
        write_file(path, games);
        return invoke_in(home.path(),
                         {"review", path, "--game", "all", "--time", "0.01", "--output", path});
    };
    CHECK_THAT(rewrite(three_games).errors, has("is left as it was"));
    CHECK(contents_of(path) == three_games);
    CHECK(rewrite(replace_all(three_games, "Ke7", "e5")).status == 0);
    CHECK_THAT(contents_of(path), has("Ann") && has("[%theme mate]") && has("Bo") && has("Cy"));
}

TEST_CASE("Review says so if its engine cannot be had") {
    const ProgramRun run = invoke_program({"review", "-", "--engine", "no-such-engine"}, "1. e4 *");
    CHECK(run.status == 1);
    CHECK_THAT(run.errors, has("no-such-engine"));
    CHECK(invoke_program({"review", "-", "--engine", "rated:900"}, "1. e4 *").status == 2);
}

} // namespace

} // namespace heatmate::cli
