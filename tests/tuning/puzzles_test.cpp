#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/tuning_run.hpp"
#include "training/puzzles/puzzles.hpp"
#include "tuning/puzzles/composer.hpp"
#include "tuning/puzzles/puzzle_scale.hpp"

namespace heatmate::tuning {

namespace {

TEST_CASE("A puzzle is composed only where one solution stands out") {
    coach::Analyst analyst(coach::Effort{8'000});
    const auto puzzle_after = [&](const char* fen, const char* move) {
        return tactical_puzzle(analyst, game_of(move, board_from(fen)).line());
    };
    const auto fork = puzzle_after("r3k3/pp4pp/8/3N4/8/8/PPP2PPP/4K3 b", "h6");
    REQUIRE(fork);
    CHECK(to_uci(fork->solution).starts_with("d5c7"));
    CHECK(fork->has_theme("fork"));
    CHECK(!puzzle_after("r3k3/pp4pp/8/3N4/8/8/PPP2PPP/2QRK3 b", "a6"));
}

TEST_CASE("The scale is fitted to rated puzzles, and mining goes on where it stopped") {
    const ScratchFolder folder;
    std::string rated;
    for (const std::string& row : split(training::built_in_puzzle_rows().substr(0, 30'000), '\n'))
        rated += row + "\n";
    write_file(folder.path() / "rated.csv", rated);
    CHECK(PuzzleScale(folder.path() / "rated.csv", 200, 2).correlation() > 0.9);

    const std::string output = (folder.path() / "mined.csv").string();
    const auto mine = [&](const char* games) {
        run({"puzzles", (folder.path() / "rated.csv").string(), "--output", output, "--rows", "8",
             "--nodes", "2000", "--threads", "1", "--games", games});
        return contents_of(output);
    };
    const std::string first = mine("2");
    CHECK_THAT(first, has("\n2-"));
    CHECK(mine("2") == first);
}

} // namespace

} // namespace heatmate::tuning
