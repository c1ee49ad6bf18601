#include "support/catch.hpp"
#include "support/home_fixture.hpp"
#include "support/program_run.hpp"

namespace heatmate::cli {

namespace {

TEST_CASE("Import, find and explore print their fixed lines, and remember who I am") {
    const HomeFixture home;
    const auto run = [&](const std::vector<std::string>& words, const std::string& input = "") {
        return invoke_in(home.scratch.path(), words, input);
    };
    const ProgramRun import = run({"import", "-", "--me", "Ann"}, four_games() + "1. e5 *");
    CHECK(import.status == 1);
    CHECK_THAT(import.out, has("Imported: 4 games, 0 duplicates, 1 refused\n"));
    CHECK_THAT(run({"find", "--mine", "--opening", "sicilian", "--until", "1997.05"}).out,
               has("Found: 1 games\n") && has("Kasparov"));
    CHECK_THAT(run({"explore", "--side", "white"}).out,
               has("Explore: Nf3 1 +1 =0 -0\nExplore: e4 1 +0 =0 -1\n"));
    const ProgramRun written = run({"find", "--result", "1-0", "--output", "-"});
    CHECK(run({"convert", "-", "--to", "uci"}, written.out).out ==
          "g1f3 d7d6 e2e4 c7c5 d2d4\ne2e4 e7e5 d1h5 b8c6 f1c4 g8f6 h5f7\n");
    CHECK(run({"find", "--player", "nobody"}).status == 0);
    CHECK(run({"find", "--since", "March"}).status == 2);
    CHECK_THAT(run({"insights", "--games", "1"}).out, has("Insights: 1 games\n"));
    CHECK_THAT(run({"import", "--forget", "-"}).out, has("Took out 4 games"));
}

TEST_CASE("Import takes the PGN files in and below a folder, and names a file that is missing") {
    const HomeFixture home;
    const std::filesystem::path folder = home.scratch.path() / "in";
    std::filesystem::create_directories(folder / "deeper");
    write_file(folder / "deeper" / "GAMES.PGN", four_games());
    write_file(folder / "notes.txt", "no chess");
    const ProgramRun run =
        invoke_in(home.scratch.path(), {"import", folder.string(), "missing.pgn"});
    CHECK(run.status == 1);
    CHECK_THAT(run.errors, has("missing.pgn"));
    CHECK_THAT(run.out, has("Imported: 4 games, 0 duplicates, 0 refused\n"));
}

} // namespace

} // namespace heatmate::cli
