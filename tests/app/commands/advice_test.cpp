#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/session_fixture.hpp"

namespace heatmate::app {

namespace {

Game before_a_fork() {
    return Game(board_from("r3k3/pp4pp/8/3N4/8/8/PP4PP/4K2R w"));
}

TEST_CASE("A hint names the piece and the idea, and then the move") {
    SessionFixture session(plan_of("human", "human", before_a_fork()));
    CHECK_THAT(session.type("hint"),
               has("Hint: Find the move of the knight on d5 that forks") && !has("Nc7"));
    CHECK_THAT(session.type("hint"), has("Hint: The best move is Nc7+, which forks"));
}

TEST_CASE("Threats tell the opponent's free move and what hangs") {
    SessionFixture session(plan_of("human", "human", game_of("e4 e5 Bc4 Nc6 Qh5")));
    CHECK_THAT(session.type("threats"), has("White threatens mate in 1, with Qxf7#"));
    CHECK_THAT(session.type("hint"), has("Hint: White threatens mate in 1"));
    CHECK_THAT(session.type({"g6", "threats"}), has("Hanging for White: the queen on h5"));
}

TEST_CASE("The guard asks before a blunder, and only then") {
    SessionFixture session(plan_of("human", "human", game_of("e4 e5 Bc4 Nc6 Qh5")));
    CHECK_THAT(session.type({"guard on", "Nf6"}),
               has("allows mate in 1: 4. Qxf7#") && !has("Black plays"));
    CHECK(lines_starting(session.type("fen"), "FEN: ") == 1);
    CHECK(lines_starting(session.type({"no", "g6"}), "Black plays g6") == 1);
    CHECK(lines_starting(session.type({"a3", "yes"}), "White plays a3") == 1);
}

TEST_CASE("Retry refuses the same mistake, and accepts any move that is about as good") {
    SessionFixture session(
        plan_of("heatmap", "human", game_of("Qh5 Nf6 Qxf7#", game_of("e4 e5 Bc4 Nc6").board())));
    CHECK(lines_starting(session.type("review"), "Accuracy: White ") == 1);
    CHECK_THAT(session.type("retry"), has("was 3... Nf6"));
    CHECK_THAT(session.type("Nf6"), has("No: Nf6") && has("allows mate in 1"));
    CHECK_THAT(session.type(GENERATE("g6", "Qe7")), has("Right: "));
    CHECK_THAT(session.type(""), has("the last mistake"));
    CHECK(session.board_state().sheet.moves.size() == 3);
}

/// White has missed a fork, and Black has stepped out of it.
Game after_a_missed_fork() {
    return game_of("a3 Kd7", board_from("r3k3/pp4pp/8/3N4/8/8/PP4PP/4K3 w"));
}

TEST_CASE("Retry goes on until the point is made, and leaves the game as it is") {
    SessionFixture session(plan_of("human", "heatmap", after_a_missed_fork()));
    CHECK_THAT(session.type("retry"), has("was 1. a3"));
    CHECK_THAT(session.type("a3"), has("No: a3") && !has("fork"));
    CHECK_THAT(session.type("Nc7+"), has("Right: Nc7+") && has("Go on."));
    CHECK_THAT(session.type("Nxa8"), has("Right: Nxa8") && !has("Go on."));
    session.type("back");
    CHECK(session.board_state().sheet.moves.size() == 2);
}

TEST_CASE("Why explains one's own move and the bot's, and show plays the line out") {
    SessionFixture session(plan_of("human", "heatmap", after_a_missed_fork()));
    CHECK_THAT(session.type("show"), has("no line to show"));
    CHECK_THAT(session.type("why"),
               has("Move 1. a3 is a blunder") &&
                   has("misses Nc7+, which forks the king and the rook on a8") &&
                   has("Move 1... Kd7"));
    CHECK_THAT(session.type("show"), has("The better line, 1 of 3: 1. Nc7+"));
}

TEST_CASE("After a mate, why tells the story and marks the pieces") {
    SessionFixture session(plan_of("human", "human", game_of("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#")));
    CHECK_THAT(session.type("why"), has("The game turned at 3... Nf6, which allows mate in 1") &&
                                        has("4. Qxf7#, with the help of the bishop on c4"));
    CHECK(session.board_state().highlight.squares.size() == 3);
}

TEST_CASE("Level and depth change the bot in mid-game, and eval shows the terms") {
    SessionFixture session(plan_of("human", "heatmap", game_of("e4 e5")));
    CHECK_THAT(session.type({"level 2", "depth 3", "level 99", "eval"}),
               has("(level 2)") && has("(depth 3)") && has("1 to 12") && has("King shelter"));
    CHECK_THAT(session.type({"thinking", "Nf3"}), has("own view: depth 3"));
}

TEST_CASE("Ctrl-C makes the engine move now", "[threads]") {
    SessionFixture session(plan_of("depth:99", "human"));
    session.session().interrupt();
    CHECK(lines_starting(session.settle(), "White plays") == 1);
}

} // namespace

} // namespace heatmate::app
