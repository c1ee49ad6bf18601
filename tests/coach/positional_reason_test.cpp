#include "coach/positional_reason.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace heatmate::coach {

namespace {

/// The theme of a move's positional fault and what the board shows, given the two lines.
std::string quiet_fault(const Board& board, const char* played_line, const char* best_line) {
    const MoveList played = game_of(played_line, board).line().moves;
    const auto reason = positional_reason(board, {played.front(),
                                                  {Score(), game_of(best_line, board).line().moves},
                                                  {Score(), {played.begin() + 1, played.end()}}});
    if (!reason)
        return "none";
    return (reason->is_a_miss() ? "missed " + code_of(reason->missed.at(0))
                                : code_of(reason->allowed.at(0))) +
           ": " + reason->how;
}

TEST_CASE("An opening can go wrong by the king or by development") {
    const Board board = game_of("e4 e5").board();
    CHECK(quiet_fault(board, "Ke2 Nf6 Ke3 Nc6", "d3 Nf6 c3 Nc6") ==
          "kingSafety: White's king on e3 is out in the open");
    CHECK(quiet_fault(board, "a3 Nf6 h3 Nc6", "Nf3 Nf6 Nc3 Nc6") ==
          "development: White has two bishops and two knights on the back rank");
}

TEST_CASE("Two lines that end alike show no fault") {
    CHECK(quiet_fault(game_of("e4 e5").board(), "Nc3 Nc6 Nf3 Nf6", "Nf3 Nf6 Nc3 Nc6") == "none");
}

TEST_CASE("Taking back with the wrong piece doubles the pawns") {
    const Board board = drawn_board(R"(
        r . . . . . k .
        p p p . . p p p
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . b . . . . .
        P P P . N P P P
        R . . . . . K .)");
    CHECK(quiet_fault(board, "bxc3 h6 h3 Kh7", "Nxc3 h6 h3 Kh7") ==
          "pawnStructure: White has doubled pawns on the c-file");
}

TEST_CASE("A pawn that is let past has none left to stop it") {
    const Board board = drawn_board(R"(
        . r . . . . k .
        . . . . . . p p
        . . . . . . . .
        . . . . . . . .
        . . p . . . . .
        . P . . . . . .
        . . . . . . P P
        R . . . . . K .)");
    CHECK(quiet_fault(board, "b4 c3 h3 h6", "bxc4 h6 h3 Kh7") ==
          "passedPawn: Black has a pawn on c3 that no pawn can stop");
}

TEST_CASE("A rook is let in to the seventh rank") {
    const Board board = drawn_board(R"(
        . . . r . . k .
        p p . . . p p p
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        P P . . . P P P
        R . . . . K . .)");
    CHECK(quiet_fault(board, "Rb1 Rd2 h3 Kf8", "Rc1 Kf8 Ke2 h6") ==
          "activity: Black's rook on d2 has got in behind the lines");
}

TEST_CASE("A trade can lead to a bad pawn ending") {
    const Board board = drawn_board(R"(
        . . . . . . . .
        . . r . . p p .
        . . . k . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . P .
        . . R . . . K .)");
    CHECK(quiet_fault(board, "Rxc7 Kxc7 Kf2", "Ra1 Ke5 Kf2") ==
          "badTrade: White is worse off in the pawn ending");
}

TEST_CASE("A trade into a good pawn ending can be missed") {
    const Board board = drawn_board(R"(
        . . . . . . . .
        . . r . . . p .
        . . . k . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . P P .
        . . R . . . K .)");
    CHECK(quiet_fault(board, "Ra1 Ke5 Kf1", "Rxc7 Kxc7 Kf1") ==
          "missed badTrade: Black is worse off in the pawn ending");
}

TEST_CASE("A king misses the opposition") {
    const Board board = drawn_board(R"(
        . . . . . . . .
        . . . . . . . .
        . . . . k . . .
        . . . . . . . .
        . . . . . . . .
        . . . K . . . .
        . . . . P . . .
        . . . . . . . .)");
    CHECK(quiet_fault(board, "e3 Kd5", "Ke4 Kd6") ==
          "missed opposition: the kings face each other with Black to move, who must give way");
}

TEST_CASE("A king steps out of a pawn's square") {
    const Board board = drawn_board(R"(
        . . . . . . . k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        p . . . . . . .
        . . . . K . . .
        . . . . . . . P
        . . . . . . . .)");
    CHECK(quiet_fault(board, "Kf3 a3", "Kd3 a3") ==
          "pawnRace: White's king is outside the square of the pawn on a3, too far to catch it");
}

} // namespace

} // namespace heatmate::coach
