#include "support/catch.hpp"
#include "support/session_fixture.hpp"

namespace heatmate::app {

namespace {

/// What the study shows after these lines are typed in the position editor; or else the last
/// message.
std::string set_up_by(const std::vector<std::string>& lines) {
    SessionFixture session(StudyOptions{});
    session.type({"setup", "clear"});
    session.type(lines);
    const std::string said = session.type("done");
    return session.session().scene().prompt == "Set up" ? said : session.fen();
}

TEST_CASE("Men are placed however a diagram is read out") {
    const std::string pieces =
        GENERATE("Ke1 Rb1 Rh1 b2 e2", "ke1, rb1, Rh1, Pb2, E2", "K e1 R b1 R h1 b2 e2",
                 "♔e1 ♖b1 ♖h1 ♙b2 e2", "king on e1; rooks on b1 and h1; pawns on b2 and e2.");
    CHECK(set_up_by({"white " + pieces, "Black: Ke8 a7 Bb7", "remove a7", "turn black",
                     "castling K"}) == "4k3/1b6/8/8/8/8/1P2P3/1R2K2R b K - 0 1");
}

TEST_CASE("A bad position says what is wrong, and can be mended") {
    CHECK_THAT(set_up_by({"white Ke1"}), has("Black has no king"));
    CHECK_THAT(set_up_by({"white Ke1 Qe2", "black Ke8"}), has("Black is in check"));
    CHECK_THAT(set_up_by({"castling Q", "white Ke1 Rh1", "black Ke8"}),
               has("White cannot castle long"));
    CHECK_THAT(set_up_by({"white Ke1 e5", "black Ke8", "passant d6"}),
               has("no pawn can just have passed d6"));
    CHECK_THAT(set_up_by({"white Ke1 Xd4", "black Ke8"}), has("White has no king"));
    CHECK(set_up_by({"white Ke1 Qe2", "black Ke8", "done", "e2 d2", "remove d2", "undo"}) ==
          "4k3/8/8/8/8/8/3Q4/4K3 w - - 0 1");
    CHECK(set_up_by({"white Ke1 e5", "black Ke8 d5", "passant d6"}) ==
          "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1");
}

TEST_CASE("A rook that is taken off takes its castling right along") {
    CHECK(set_up_by({"start", "remove h1"}) ==
          "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBN1 w Qkq - 0 1");
}

TEST_CASE("From the set-up one plays, or goes back to the study as it was") {
    SessionFixture session(StudyOptions{});
    session.type({"e4 e5", "setup", "clear", "cancel"});
    CHECK(session.board_state().sheet.moves.size() == 2);
    CHECK_THAT(session.type({"setup", "clear", "white Kb6 Rh1", "black Kb8", "where is my king",
                             "play", "2", "h", "1", "Rh8"}),
               has("White has a king on b6.") && has("Result: 1-0 (checkmate)"));
}

} // namespace

} // namespace heatmate::app
