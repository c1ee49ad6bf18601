#include "core/text.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/program_run.hpp"
#include "support/session_fixture.hpp"
#include "views/terminal/line_editor.hpp"

#include <string>

namespace heatmate::app {

namespace {

const std::string fools_mate =
    "[White \"A\"]\n[Black \"B\"]\n\n1. f3 e5 ; weak\n2. g4 Qh4# 0-1\n\n\n";

std::string file_of_games(int count) {
    std::string text;
    for (int number = 1; number <= count; ++number)
        text += "[White \"P" + std::to_string(number) + "\"]\n[Black \"" +
                (number % 2 == 0 ? "Even" : "Odd") + "\"]\n\n1. e4 e5 0-1\n\n";
    return text;
}

TEST_CASE("PGN that is pasted line by line opens at the first Enter that is typed") {
    SessionFixture session(GoToMenu{}, {.is_watched = true});
    if (GENERATE(true, false))
        session.type("load");
    session.type(split(fools_mate, '\n'));
    CHECK(!session.session().scene().board_state);
    session.let_pass(Milliseconds{1000});
    session.type("");
    REQUIRE(session.session().scene().board_state);
    CHECK(session.fen() == game_of("f3 e5 g4 Qh4").board().fen());
}

TEST_CASE("PGN that is pasted whole keeps the line ends that close its comments") {
    views::LineEditor editor;
    editor.paste(replace_all(fools_mate, "\n", GENERATE("\n", "\r", "\r\n")));
    SessionFixture session;
    session.type(std::vector<std::string>{
        "load", editor.press({views::KeyPress::Code::enter}).value().text});
    REQUIRE(session.session().scene().board_state);
    CHECK(session.fen() == game_of("f3 e5 g4 Qh4").board().fen());
}

TEST_CASE("A line of a pasted comment is never taken for a command") {
    const std::string line = GENERATE("exit", "help", "White was supposed to take here");
    CHECK_THAT(invoke_program({}, "5\n1. e4 { Then\n" + line + "\n}\n\nnotes\n").out,
               has("Then " + line));
}

TEST_CASE("In a script, pasted moves end at an empty line, and a bad one is named") {
    CHECK_THAT(invoke_program({}, "5\n1.e4 e5\n2. Nf3\n\nfen\n").out,
               has("FEN: " + game_of("e4 e5 Nf3").board().fen()));
    CHECK_THAT(invoke_program({}, "5\n1. e4 e5\n2. Nf4\n\n").out,
               has("the pasted text:2: game 1, move 2. Nf4: illegal"));
}

TEST_CASE("A long file is listed a page at a time, and can be searched") {
    const ScratchFolder home;
    write_file(home.path() / "many.pgn", file_of_games(40));
    SessionFixture session(GoToMenu{}, {.folders = {home.path()}});
    CHECK_THAT(session.type({"load", "~/many.pgn"}), has("P15 ") && !has("P16 "));
    CHECK_THAT(session.type("more"), has("P16 ") && !has("P15 "));
    CHECK_THAT(session.type("even"), has("P30 ") && !has("Odd") && !has("P32 "));
    CHECK_THAT(session.type("m"), has("P32 ") && !has("Odd"));
    CHECK_THAT(session.type("nobody"), has("No game has \"nobody\""));
    CHECK_THAT(session.type({"p37", ""}), has("White: P37"));
}

TEST_CASE("A loaded game shows its result until someone plays on") {
    const ScratchFolder home;
    write_file(home.path() / "one.pgn", file_of_games(1));
    SessionFixture session(GoToMenu{}, {.folders = {home.path()}});
    CHECK_THAT(session.type({"load", "~/one.pgn"}), has("The game ended 0-1"));
    CHECK_THAT(session.type("Nf3"), has("Black to move") && !has("ended"));
}

TEST_CASE("The command line says when it takes the first of several games") {
    CHECK_THAT(invoke_program({"play", "--pgn", "-"}, file_of_games(2)).errors, has("--game N"));
    CHECK(invoke_program({"play", "--pgn", "-"}, file_of_games(1)).errors.empty());
    CHECK(invoke_program({"play", "--pgn", "-", "--game", "1"}, file_of_games(2)).errors.empty());
}

} // namespace

} // namespace heatmate::app
