#include "app/play/commands.hpp"
#include "app/shared/command.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/session_fixture.hpp"

#include <string>

namespace heatmate::app {

namespace {

TEST_CASE("Bad input changes nothing and says why") {
    SessionFixture session(plan_of("human", "human"));
    CHECK(lines_starting(session.type("e5"), "Illegal move: ") == 1);
    CHECK_THAT(session.type("udno"), has("Did you mean undo?"));
    const std::string reply = session.type("\x1b[2J\xff\x01");
    CHECK(lines_starting(reply, "Not understood: ") == 1);
    CHECK(reply.find('\x1b') == std::string::npos);
    session.session().handle(intent::TypedLine{.is_too_long = true});
    CHECK_THAT(session.type(""), has("64 KiB"));
    CHECK(session.fen() == Board().fen());
}

TEST_CASE("The square of a piece alone asks where to") {
    SessionFixture session(plan_of("human", "human"));
    CHECK_THAT(session.type("g1"), has("can go to f3 or h3"));
    CHECK(lines_starting(session.type("h3"), "White plays Nh3") == 1);
}

TEST_CASE("A promotion with no piece named asks for it") {
    SessionFixture session(plan_of("human", "human", Game(board_from("8/P6k/8/8/8/8/7P/K7 w"))));
    CHECK(lines_starting(session.type({"a8", "king"}), "White plays") == 0);
    CHECK(lines_starting(session.type("knight"), "White plays a8=N") == 1);
}

TEST_CASE("The commands that scripts read print their fixed lines") {
    SessionFixture session(plan_of("human", "human", game_of("e4")));
    CHECK(lines_starting(session.type("fen"),
                         "FEN: rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1") == 1);
    CHECK(session.type("moves g8") == "Moves: Nf6 Nh6\n");
    CHECK(lines_starting(session.type("heatmap"), "Candidates: ") == 1);
}

TEST_CASE("Looking back leaves the game as it is") {
    SessionFixture session(plan_of("human", "human", game_of("e4 e5 Nf3")));
    session.type({"start", "next"});
    CHECK(session.fen() == game_of("e4").board().fen());
    session.type("end");
    CHECK(session.fen() == game_of("e4 e5 Nf3").board().fen());
}

TEST_CASE("Help names every command") {
    SessionFixture session(plan_of("human", "human"));
    const std::string help = session.type("help all");
    for (const CommandSpec& command : play_commands().commands())
        CHECK(lines_starting(help, "  " + command.usage() + "  ") == 1);
}

} // namespace

TEST_CASE("Undo takes nothing back while an earlier position is on show") {
    SessionFixture session(plan_of("human", "human", game_of("e4 e5 Nf3 Nc6")));
    CHECK_THAT(session.type({"back 3", "undo"}), has("looking back"));
    CHECK(session.fen() == game_of("e4").board().fen());
    CHECK(session.board_state().sheet.moves.size() == 4);
}

TEST_CASE("Nor does redo play anything there") {
    SessionFixture session(plan_of("human", "human", game_of("e4 e5 Nf3 Nc6")));
    CHECK_THAT(session.type({"undo", "back", "redo"}), has("looking back"));
    CHECK(session.board_state().sheet.moves.size() == 2);
}

TEST_CASE("A review stays open for a command that looks, and is left for any other") {
    SessionFixture session(plan_of("human", "human", game_of("f3 e5 g4 Qh4")),
                           {.is_watched = true});
    session.type({"review", "", "fen", "flip"});
    CHECK_THAT(session.session().scene().question->prompt, has("retry, or back"));
    session.type("undo");
    CHECK(session.session().scene().prompt == "Black to move");
    CHECK(session.fen() == game_of("f3 e5 g4").board().fen());
}

TEST_CASE("A flag that falls closes whatever is open") {
    using namespace std::chrono_literals;
    SessionFixture session(
        plan_of("human", "human", game_along(game_of("f3 e5 g4").line(), TimeControl{5s, 0s})));
    session.type(GENERATE("retry", "d8", "draw"));
    REQUIRE(session.session().scene().question);
    CHECK(lines_starting(session.let_pass(6s), "Result: 1-0 (time forfeit)") == 1);
    CHECK_THAT(session.session().scene().prompt, has("Game over"));
}

TEST_CASE("Playing on takes the clock of the settings, and needs a position that is not over") {
    using namespace std::chrono_literals;
    SessionFixture session(plan_of("human", "human", game_of("f3 e5 g4 Qh4")),
                           {.settings = {.clock = TimeControl{5min, 3s}}});
    CHECK_THAT(session.type("play"), has("Step back first"));
    CHECK_THAT(session.type({"back 2", "play", "1", "clock"}), has("White has 5 minutes"));
}

TEST_CASE("Two moves on one line, and a square without moves, are explained") {
    SessionFixture session(plan_of("human", "human"));
    CHECK_THAT(session.type("e4 e5"), has("one move at a time"));
    CHECK_THAT(session.type("e2 e5"), !has("one move at a time"));
    CHECK(session.type("moves e4") == "There is no piece on e4.\nMoves: \n");
}

TEST_CASE("A game that was lost on time can be played on") {
    using namespace std::chrono_literals;
    SessionFixture session(plan_of("human", "human", Game(Board(), TimeControl{5s, 0s})));
    session.let_pass(6s);
    CHECK(lines_starting(session.type({"play", "1", "e4"}), "White plays e4") == 1);
}

} // namespace heatmate::app
