#include "support/catch.hpp"
#include "support/reach.hpp"

namespace heatmate {

namespace {

TEST_CASE("a pawn steps once or twice, captures diagonally, and is stopped by anything") {
    const Board board = drawn_board(R"(
    . . . . k . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . n
    n . p . . p . .
    P P . . . P . P
    . . . . K . . .)");
    CHECK(reach_of(board, "a2"_sq).empty());
    CHECK(reach_of(board, "b2"_sq) == "a3 b3 b4 c3");
    CHECK(reach_of(board, "f2"_sq).empty());
    CHECK(reach_of(board, "h2"_sq) == "h3");
}

TEST_CASE("a pawn takes en passant only the pawn that has just stepped twice") {
    CHECK(reach_of(game_of("e4 d5 e5 f5").board(), "e5"_sq) == "e6 f6");
    CHECK(reach_of(game_of("e4 f6 e5 f5").board(), "e5"_sq) == "e6");
}

TEST_CASE("a pawn has four promotions") {
    CHECK(reach_of(board_from("4k3/P7/8/8/8/8/8/4K3 w"), "a7"_sq) == "a8 a8 a8 a8");
}

} // namespace

} // namespace heatmate
