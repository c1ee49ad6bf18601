#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/mock_engine.hpp"
#include "support/session_fixture.hpp"

#include <string>
#include <thread>

namespace heatmate::app {

namespace {

using namespace std::chrono_literals;

TEST_CASE("Two people play from the menu to checkmate, and Enter leads back", "[threads]") {
    SessionFixture session;
    const std::string text = session.type({"1", "f3", "e7 e5", "G2G4", "qh4"});
    CHECK(lines_starting(text, "White plays ") == 2);
    CHECK(lines_starting(text, "Black plays Qh4#") == 1);
    CHECK(lines_starting(text, "Result: 0-1 (checkmate)") == 1);
    CHECK_THAT(session.type(""), has("Player vs Player"));
}

TEST_CASE("Undo takes back a pair of moves, and redo plays them again", "[threads]") {
    SessionFixture session(
        plan_of("human", GENERATE("human", "heatmap"), game_of("e4 e5 Nf3 Nc6")));
    session.type("undo");
    CHECK(session.fen() == game_of("e4 e5").board().fen());
    session.type({"undo", "undo"});
    CHECK(session.fen() == Board().fen());
    session.type({"redo", "redo"});
    CHECK(session.fen() == game_of("e4 e5 Nf3 Nc6").board().fen());
}

TEST_CASE("A new move clears redo", "[threads]") {
    SessionFixture session(plan_of("human", "human", game_of("e4 e5")));
    CHECK_THAT(session.type({"undo", "d4", "redo"}), has("no move to play again"));
}

TEST_CASE("Undo after one's own mate goes back to one's last turn") {
    SessionFixture session(plan_of("heatmap", "human", game_of("f3 e5 g4")));
    session.type({"Qh4", "undo"});
    CHECK(session.fen() == game_of("f3 e5 g4").board().fen());
}

TEST_CASE("Undo while the bot thinks takes back the person's move alone", "[threads]") {
    SessionFixture session(plan_of("human", "heatmap"), {.is_watched = true});
    session.session().handle(intent::TypedLine{"e4"});
    session.session().handle(intent::TypedLine{"undo"});
    CHECK(lines_starting(session.let_pass(5s), "Black plays") == 0);
    CHECK(session.fen() == Board().fen());
}

TEST_CASE("Resigning asks nothing and returns to the menu", "[threads]") {
    SessionFixture session;
    const std::string text = session.type({"2", "heatmap", "black", "resign"});
    CHECK(lines_starting(text, "Result: 1-0 (resignation)") == 1);
    CHECK(!session.session().scene().board_state);
    CHECK_FALSE(session.session().exit());
}

TEST_CASE("A draw needs the other person's yes") {
    SessionFixture session(plan_of("human", "human"));
    CHECK(lines_starting(session.type({"draw", ""}), "Result") == 0);
    CHECK(lines_starting(session.type({"draw", "yes"}), "Result: 1/2-1/2 (agreement)") == 1);
}

TEST_CASE("Two bots play a series and keep the tally") {
    SessionFixture session;
    const std::string text = session.type({"3", "heatmap", "random", "0", "2"});
    CHECK(lines_starting(text, "Result: ") == 2);
    CHECK_THAT(text, has("Tally after 2 of 2 games"));
}

TEST_CASE("Paused bots play one move for each Enter", "[threads]") {
    SessionFixture session;
    CHECK(lines_starting(session.type({"3", "random", "random", "step", "1"}), "White plays") == 0);
    session.type({"", "", ""});
    CHECK(session.board_state().sheet.moves.size() == 3);
}

TEST_CASE("The flag falls while the prompt waits", "[threads]") {
    SessionFixture session(plan_of("human", "human", Game(Board(), TimeControl{60s, 2s})));
    session.let_pass(10s);
    session.type("e4");
    CHECK(session.board_state().players[Color::white].clock == 52s);
    CHECK(lines_starting(session.let_pass(59s), "Result") == 0);
    CHECK(session.session().next_tick() == 1s);
    CHECK(lines_starting(session.let_pass(1s), "Result: 1-0 (time forfeit)") == 1);
}

TEST_CASE("An engine's time to start is not on its clock", "[threads]") {
    const ScratchFolder folder;
    const auto gate = folder.path() / "gate";
    SessionFixture session(plan_of("uci:" + mock_engine("Slow", "wait-for", gate.string()), "human",
                                   Game(Board(), TimeControl{1s, 0s})));
    CHECK(lines_starting(session.let_pass(2s), "Result") == 0);
    write_file(gate, "");
    CHECK(lines_starting(session.settle(), "White plays e4") == 1);
    CHECK(session.board_state().players[Color::white].clock == 1s);
}

TEST_CASE("Chess960 is chosen in the menu, castles, is taken back, and goes on after a break",
          "[threads]") {
    const ScratchFolder home;
    const SessionConfig config{.folders = {home.path(), home.path() / "games"}};
    SessionFixture first(GoToMenu{}, config);
    first.type({"960", "1"});
    CHECK(first.board_state().position.variant == Variant::chess960);
    CHECK(is_starting_position(first.board_state().position));
    const std::string start = "1r3kr1/p7/8/8/8/8/P7/1R3KR1 w KQkq - 0 1";
    first.type(std::vector<std::string>{"menu", "960", "5", start, "1", "f1", "b1", "a5", "undo"});
    CHECK(first.fen() == start);
    first.type({"redo", "quit"});
    SessionFixture second(ToLastUnfinishedGame{}, config);
    second.settle();
    CHECK(second.fen() == "1r3kr1/8/8/p7/8/8/P7/2KR2R1 w kq - 0 2");
}

TEST_CASE("Undo restores the clocks", "[threads]") {
    SessionFixture session(plan_of("human", "human", Game(Board(), TimeControl{60s, 0s})));
    for (const char* move : {"e4", "e5", "Nf3", "Nc6"}) {
        session.let_pass(7s);
        session.type(move);
    }
    session.type("undo");
    CHECK(session.board_state().players[Color::white].clock == 53s);
    CHECK(session.board_state().players[Color::black].clock == 53s);
}

TEST_CASE("A series outlasts a question between its games, and counts each game once",
          "[threads]") {
    SessionFixture session(
        NewGameOptions{.players = plan_of("random", "random").players,
                       .game = Game(board_from("k7/8/1K6/8/8/8/8/7R w - - 99 80")),
                       .show = {.starts_paused = true, .games = 3}},
        {.is_watched = true});
    const auto type_at_once = [&](const std::string& line) {
        session.session().handle(intent::TypedLine{line});
        return session.printed_so_far();
    };
    const auto finish_game = [&] {
        std::string text = type_at_once("step");
        for (int tries = 0; tries < 5000 && text.find("Tally") == std::string::npos; ++tries) {
            std::this_thread::sleep_for(1ms);
            session.session().tick();
            text += session.printed_so_far();
        }
        return text;
    };
    CHECK_THAT(finish_game(), has("Tally after 1 of 3"));
    type_at_once("undo");
    CHECK_THAT(finish_game(), has("Tally after 1 of 3"));
    type_at_once("hint");
    CHECK_THAT(finish_game(), has("Tally after 2 of 3"));
}

TEST_CASE("A FEN that is loaded in a game of Chess960 keeps its castling rights", "[threads]") {
    SessionFixture session(plan_of("human", "human", Game(*Board::from_setup(chess960_setup(0)))));
    const std::string fen = session.fen();
    session.type(std::vector<std::string>{"load " + fen, "1"});
    CHECK(session.fen() == fen);
}

TEST_CASE("The question of a promotion takes one's own piece letters", "[threads]") {
    SessionFixture session(plan_of("human", "human", Game(board_from("8/P7/7k/8/8/8/8/4K3 w"))),
                           {.settings = {.letters = PieceLetters::german}});
    CHECK_THAT(session.type({"a8", "T"}), has("White plays a8=R"));
}

} // namespace

} // namespace heatmate::app
