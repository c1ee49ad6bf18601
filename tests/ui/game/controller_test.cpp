#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/sitting.hpp"

#include <string>

namespace heatmate::ui {

namespace {

using namespace std::chrono_literals;

TEST_CASE("Two people play from the menu to checkmate, and Enter leads back") {
    Sitting sitting;
    const std::string text = sitting.type({"1", "f3", "e7 e5", "G2G4", "qh4"});
    CHECK(lines_starting(text, "White plays ") == 2);
    CHECK(lines_starting(text, "Black plays Qh4#") == 1);
    CHECK(lines_starting(text, "Result: 0-1 (checkmate)") == 1);
    CHECK_THAT(sitting.type(""), has("Player vs Player"));
}

TEST_CASE("Undo takes back a pair of moves, and redo plays them again") {
    Sitting sitting(plan_of("human", GENERATE("human", "heatmap"), game_of("e4 e5 Nf3 Nc6")));
    sitting.type("undo");
    CHECK(sitting.fen() == game_of("e4 e5").board().fen());
    sitting.type({"undo", "undo"});
    CHECK(sitting.fen() == Board().fen());
    sitting.type({"redo", "redo"});
    CHECK(sitting.fen() == game_of("e4 e5 Nf3 Nc6").board().fen());
}

TEST_CASE("A new move clears redo") {
    Sitting sitting(plan_of("human", "human", game_of("e4 e5")));
    CHECK_THAT(sitting.type({"undo", "d4", "redo"}), has("no move to play again"));
}

TEST_CASE("Undo after one's own mate goes back to one's last turn") {
    Sitting sitting(plan_of("heatmap", "human", game_of("f3 e5 g4")));
    sitting.type({"Qh4", "undo"});
    CHECK(sitting.fen() == game_of("f3 e5 g4").board().fen());
}

TEST_CASE("Undo while the bot thinks takes back the person's move alone") {
    Sitting sitting(plan_of("human", "heatmap"), {.is_watched = true});
    sitting.session().submit({"e4"});
    sitting.session().submit({"undo"});
    CHECK(lines_starting(sitting.let_pass(5s), "Black plays") == 0);
    CHECK(sitting.fen() == Board().fen());
}

TEST_CASE("Resigning asks nothing and returns to the menu") {
    Sitting sitting;
    const std::string text = sitting.type({"2", "heatmap", "black", "resign"});
    CHECK(lines_starting(text, "Result: 1-0 (resignation)") == 1);
    CHECK(sitting.session().game() == nullptr);
    CHECK_FALSE(sitting.session().exit());
}

TEST_CASE("A draw needs the other person's yes") {
    Sitting sitting(plan_of("human", "human"));
    CHECK(lines_starting(sitting.type({"draw", ""}), "Result") == 0);
    CHECK(lines_starting(sitting.type({"draw", "yes"}), "Result: 1/2-1/2 (agreement)") == 1);
}

TEST_CASE("Two bots play a series and keep the tally") {
    Sitting sitting;
    const std::string text = sitting.type({"3", "heatmap", "random", "0", "2"});
    CHECK(lines_starting(text, "Result: ") == 2);
    CHECK_THAT(text, has("Tally after 2 of 2 games"));
}

TEST_CASE("Paused bots play one move for each Enter") {
    Sitting sitting;
    CHECK(lines_starting(sitting.type({"3", "random", "random", "step", "1"}), "White plays") == 0);
    sitting.type({"", "", ""});
    CHECK(sitting.session().game()->game().turns().size() == 3);
}

TEST_CASE("The flag falls while the prompt waits") {
    Sitting sitting(plan_of("human", "human", Game(Board(), TimeControl{60s, 2s})));
    sitting.let_pass(10s);
    sitting.type("e4");
    CHECK(sitting.session().game()->time_left(Color::white) == 52s);
    CHECK(lines_starting(sitting.let_pass(59s), "Result") == 0);
    CHECK(sitting.session().next_tick() == 1s);
    CHECK(lines_starting(sitting.let_pass(1s), "Result: 1-0 (time forfeit)") == 1);
}

TEST_CASE("Undo restores the clocks") {
    Sitting sitting(plan_of("human", "human", Game(Board(), TimeControl{60s, 0s})));
    for (const char* move : {"e4", "e5", "Nf3", "Nc6"}) {
        sitting.let_pass(7s);
        sitting.type(move);
    }
    sitting.type("undo");
    CHECK(sitting.session().game()->time_left(Color::white) == 53s);
    CHECK(sitting.session().game()->time_left(Color::black) == 53s);
}

} // namespace

} // namespace heatmate::ui
