#include "core/text.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/mock_engine.hpp"
#include "support/program_run.hpp"
#include "support/session_fixture.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace heatmate::cli {

namespace {

const std::filesystem::path games_folder = ".local/share/heatmate";

std::string fen_line_after(std::string_view moves) {
    return "FEN: " + game_of(moves).board().fen();
}

TEST_CASE("A game goes on with its players, and undo reaches back to move one", "[threads]") {
    const ScratchFolder home;
    const std::string first =
        invoke_in(home.path(), {"play", "--white", "level:2", "--clock", "5+3"}, "e6\nfen\n").out;
    const std::string fen = first.substr(first.find("FEN: "), 70);
    const std::string second =
        invoke_in(home.path(), {"play", "--continue"}, "fen\nundo\nstart\nfen\n").out;
    CHECK_THAT(second, has(fen.substr(0, fen.find('\n'))) && has("(level 2)") &&
                           has("Took back 1... e6") && has(fen_line_after("")));
}

TEST_CASE("A new game leaves the unfinished one, and a finished one goes to the archive") {
    const ScratchFolder home;
    invoke_in(home.path(), {}, "1\ne4\nnew\nd4\nmenu\n2\n3\nwhite\na3\nh3\nRa2\nresign\n");
    const std::string menus = invoke_in(home.path(), {}, "6\nback\n4\n2\nfen\n").out;
    CHECK_THAT(menus, has("0 wins, 0 draws, 1 loss") && has("(level 3)  0-1") &&
                          has(fen_line_after("e4")));
}

TEST_CASE("With nothing to continue, it says so and fails") {
    const ProgramRun run = invoke_program({"play", "--continue"});
    CHECK(run.status == 1);
    CHECK_THAT(run.errors, has("no unfinished game"));
}

TEST_CASE("A folder that cannot be written gives one warning, and play goes on", "[threads]") {
    const ScratchFolder home;
    write_file(home.path() / ".local", "a file in the way");
    const ProgramRun run = invoke_in(home.path(), {"play"}, "e4\ne5\nNf3\n");
    CHECK(lines_starting(run.errors, "Warning") == 1);
    CHECK(lines_starting(run.out, "White plays") == 2);
}

TEST_CASE("A stored file never runs a command without asking", "[threads]") {
    const ScratchFolder home;
    const std::filesystem::path proof = home.path() / "ran";
    std::filesystem::create_directories(home.path() / games_folder);
    write_file(home.path() / games_folder / "g.pgn",
               "[HeatmateFormat \"1\"]\n[HeatmateWhite \"human\"]\n[HeatmateBlack \"uci:'" +
                   replace_all(join(stand_in_words({"touch", proof.string()}), "' '"), "\\", "/") +
                   "'\"]\n1. e4 *");
    CHECK_THAT(invoke_in(home.path(), {"play", "--continue"}, "\n").out, has("Run it?"));
    CHECK_FALSE(std::filesystem::exists(proof));
    invoke_in(home.path(), {"play", "--continue"}, "yes\n");
    CHECK(std::filesystem::exists(proof));
}

TEST_CASE("Save asks before it overwrites, and a load that fails leaves the game in hand",
          "[threads]") {
    const ScratchFolder home;
    const ProgramRun run = invoke_in(home.path(), {"play"},
                                     "e4\nsave ~/my game.pgn\ne5\nsave ~/my game.pgn\nno\nload "
                                     "~/none.pgn\nfen\nload ~/my game.pgn\nfen\n");
    CHECK_THAT(run.errors, has("none.pgn"));
    CHECK_THAT(run.out,
               has("Overwrite") && has(fen_line_after("e4 e5")) && has(fen_line_after("e4")));
}

TEST_CASE("A file of many games is listed, and one can be played on from any move against a bot",
          "[threads]") {
    const ScratchFolder home;
    write_file(home.path() / "two.pgn",
               "[White \"A\"]\n1. e4 e5 1-0\n\n[White \"B\"]\n1. d4 d5 2. c4 0-1\n");
    const std::string out =
        invoke_in(home.path(), {}, "5\n~/two.pgn\n2\ngoto 1\nfen\nplay\n2\nrandom\nwhite\n").out;
    CHECK_THAT(out, has("B - ?  0-1") && has(fen_line_after("d4")));
    CHECK(lines_starting(out, "Black plays") == 1);
}

TEST_CASE("A FEN pasted into the menu starts a game", "[threads]") {
    CHECK_THAT(invoke_program({}, "5\n4k3/8/8/8/8/8/8/R3K3 w Q -\n1\nO-O-O\n").out,
               has("White plays O-O-O"));
}

TEST_CASE("Settings are kept, and a flag wins without being kept", "[threads]") {
    const ScratchFolder home;
    invoke_in(home.path(), {}, "7\nstyle\nletters\nback\n");
    CHECK_THAT(invoke_in(home.path(), {"--style", "ascii"}, "2\n1\n1\n").out, has("| wK |"));
    CHECK_THAT(invoke_in(home.path(), {}, "1\nmenu\n2\n").out,
               has("R  N  B  Q  K") && has("back [1]"));
}

TEST_CASE("Convert reports a bad game, goes on, and exits with 1", "[threads]") {
    const ProgramRun run =
        invoke_program({"convert", "-", "--to", "uci"}, "1. e4 *\n1. e5 *\n1. d4 d5 *\n");
    CHECK(run.out == "e2e4\nd2d4 d7d5\n");
    CHECK_THAT(run.errors, has("standard input:2: game 2, move 1. e5: illegal"));
    CHECK(run.status == 1);
}

} // namespace

TEST_CASE("Only a game that was played from its start counts for the record and the advice") {
    const ScratchFolder home;
    const std::string file = (home.path() / "start.pgn").string();
    write_file(file, "1. e4 e5 *");
    const auto play = [&](const std::vector<std::string>& words, std::string_view input) {
        return invoke_in(home.path(), words, input).out;
    };
    CHECK_THAT(play({"play", "--black", "level:2", "--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w"}, "Ra8\n"),
               has("Result: 1-0") && !has("Try"));
    // With these seeds the bot does not mate before White resigns.
    play({"play", "--black", "level:2", "--pgn", file, "--seed", "1"}, "a3\nh3\nRa2\n");
    CHECK_THAT(play({"play", "--continue"}, "resign\n"), has("Result: 0-1") && !has("Try"));
    play({"play", "--black", "level:2", "--seed", "1"}, "a3\nh3\nRa2\n");
    CHECK_THAT(play({"play", "--continue"}, "resign\n"),
               has("0 wins, 0 draws, 1 loss. Try going down to level 1."));
}

} // namespace heatmate::cli
