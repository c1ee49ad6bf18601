#include "support/catch.hpp"
#include "support/program_run.hpp"
#include "support/training_fixture.hpp"

namespace heatmate::cli {

namespace {

TEST_CASE("Train remembers a file until it is forgotten") {
    const HomeFixture home;
    const std::string file =
        home.file_with("1. e4 e5 (1... c5 2. c3) 2. Nf3 *", "my lines.pgn").string();
    const auto train = [&](std::vector<std::string> words, std::string_view input = "") {
        words.insert(words.begin(), "train");
        return invoke_in(home.scratch.path(), words, input);
    };
    CHECK_THAT(train({"--file", file}, "d4\n").out,
               has("Play your line for White") && has("Verdict: failed\n"));
    CHECK_THAT(train({"openings"}).out, has("Due: 1\n"));
    CHECK(train({"--forget", file}).status == 0);
    CHECK_THAT(train({"openings"}).out, has("Due: 0\n") && has("no repertoire"));
    CHECK(train({"--forget", file}).status == 1);
}

TEST_CASE("Train names what is wrong with its words and its file") {
    using Words = std::vector<std::string>;
    const auto [words, status, cause] = GENERATE(table<Words, int, std::string>({
        {{"train", "tactics"}, 2, "is not mistakes, puzzles"},
        {{"train", "--side", "red"}, 2, "white or black"},
        {{"train", "lessons", "--file", "a.pgn"}, 2, "puzzles or of openings"},
        {{"train", "puzzles", "--theme", "luck"}, 1, "hangingPiece, fork"},
        {{"train", "openings", "--file", "missing.pgn"}, 1, "missing.pgn"},
        {{"train", "puzzles", "--file", "missing.csv"}, 1, "missing.csv"},
    }));
    const ProgramRun run = invoke_program(words);
    CHECK(run.status == status);
    CHECK_THAT(run.errors, has(cause));
}

TEST_CASE("A review on the command line gives cards only where the game is mine") {
    HomeFixture home;
    const std::string file =
        home.file_with(game_text("Bo", "Ann", "2024.03.09", "1. e4 e5 2. Nf3 Qh4 *")).string();
    const std::vector<std::string> review{"review", file, "--time", "0.01"};
    CHECK_THAT(invoke_in(home.scratch.path(), review).out, !has("Train"));
    invoke_in(home.scratch.path(), {"import", "--me", "ann"});
    CHECK_THAT(invoke_in(home.scratch.path(), review).out, has("now has 1 position"));
    CHECK_THAT(invoke_in(home.scratch.path(), {"train", "mistakes", "--style", "speech"}).out,
               has("Black: king on e8") && has("Here you played") && !has("KQkq"));
}

} // namespace

} // namespace heatmate::cli
