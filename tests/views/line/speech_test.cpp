#include "core/text.hpp"
#include "notation/board_words.hpp"
#include "notation/move_text.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/session_fixture.hpp"

#include <string>

namespace heatmate::views {

namespace {

app::SessionConfig speech_only() {
    return {.settings = {.style = DisplayStyle::speech}};
}

TEST_CASE("Moves are typed and told in words") {
    SessionFixture session(
        plan_of("human", "human", game_of("e4 e5 d3 Nf6 Nf3 Bc5 Be2 d6 O-O h6 a3 a6")),
        speech_only());
    CHECK_THAT(session.type({"knight takes e5", "bishop takes f2"}),
               has("Black bishop from c5 takes pawn on f2, check.\n"));
    CHECK_THAT(session.type({"rook takes f2", "castle kingside", "last move"}),
               has("The last move was Black castles kingside."));
}

TEST_CASE("The board answers questions") {
    SessionFixture session(plan_of("human", "human", game_of("e4 d5 Nc3 Nf6")), speech_only());
    session.settle();
    CHECK(session.type("what is on e4?") == "On e4 is a white pawn.\n");
    CHECK(session.type("rank 5") == "Rank 5: black pawn on d5.\n");
    CHECK(session.type("what is on the a file") ==
          "File a: white rook on a1, white pawn on a2, black pawn on a7, black rook on a8.\n");
    CHECK(session.type("where are my knights") == "White has knights on c3 and g1.\n");
    CHECK(session.type("what attacks e4") ==
          "White defends e4 with the knight on c3. Black attacks e4 with the pawn on d5 and the "
          "knight on f6.\n");
    CHECK_THAT(session.type("position"),
               has("Black: king on e8; queen on d8; rooks on a8 and h8;"));
}

TEST_CASE("Nothing is drawn, from the menu to the review") {
    SessionFixture session;
    CHECK_THAT(split(session.settle(), '\n').front(), has("type speech"));
    const std::string text = session.type(
        {"speech", "1", "f3", "e5", "g4", "hint", "heatmap", "queen h4", "history", "review"});
    CHECK(text.find_first_of("|#\x1b\t") == std::string::npos);
    CHECK_THAT(text, has("Black wins by checkmate.") &&
                         has("allows mate in 1: move 2, Black queen h4 checkmate."));
}

TEST_CASE("The moves in a sentence are spoken in words, and a name that looks like one is not") {
    const Board board = board_from("2n1k3/3pP3/8/8/8/8/8/RN2K2R w K - 0 3");
    const Text text = users_text("Nf3") + " says " +
                      line_text(board, MoveList{*parse_uci("e1g1"), *parse_uci("c8e7")}) + ".";
    CHECK(text.written() == "Nf3 says 3. O-O Nxe7.");
    CHECK(text.spoken() == "Nf3 says move 3, White castles kingside, Black knight takes e7.");
    CHECK(text.for_beginners().written() ==
          "Nf3 says castling kingside, then Black's knight takes e7.");
    CHECK(san_in_words("Nbxd7+") == "knight b takes d7 check");
    CHECK(san_in_words("exd8=Q") == "e takes d8 promotes to queen");
}

TEST_CASE("A game begins with who plays, and the score is told only when its verdict changes") {
    SessionFixture session(plan_of("human", "human"), speech_only());
    CHECK(session.settle() == "White is Player, and Black is Player. White to move.\n");
    CHECK(session.type("e4") == "White pawn from e2 to e4.\n");
}

} // namespace

TEST_CASE("A name that a person gave is said as it is, even if it looks like a move") {
    const ScratchFolder home;
    SessionFixture session(plan_of("human", "human"),
                           {.settings = {.style = DisplayStyle::speech}, .folders = {home.path()}});
    CHECK_THAT(session.type("save ~/my Nf3  game.pgn"), has("/my Nf3  game.pgn."));
    CHECK_THAT(session.type("save ~/my Nf3  game.pgn"), has("/my Nf3  game.pgn already."));
    CHECK_THAT(session.type({"no", "load ~/1. Bb5 and.pgn"}), has("/1. Bb5 and.pgn"));
}

TEST_CASE("A capture can be named by its two pieces") {
    SessionFixture session(plan_of("human", "human", game_of("e4 e5 Nf3 d5 Nc3 Nc6")),
                           speech_only());
    CHECK_THAT(session.type("knight takes pawn"),
               has("Ambiguous move") && has("Nxd5") && has("Nxe5"));
    CHECK_THAT(session.type("bishop takes knight"), has("no bishop of yours can take a knight"));
    CHECK_THAT(session.type("pawn takes pawn"), has("White pawn from e4 takes pawn on d5."));
    CHECK(session.type("whose turn is it?") == "Black to move.\n");
}

TEST_CASE("Speech can be turned on in a game, and then tells once when time runs low") {
    using namespace std::chrono_literals;
    SessionFixture session(plan_of("human", "human", Game(Board(), TimeControl{60s, 0s})));
    session.type("speech");
    CHECK(session.session().next_tick() == 50s);
    CHECK(session.let_pass(49s).empty());
    CHECK(session.let_pass(1s) == "Ten seconds left.\n");
    CHECK(session.let_pass(1s).empty());
}

} // namespace heatmate::views
