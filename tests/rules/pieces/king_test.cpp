#include "support/catch.hpp"
#include "support/reach.hpp"

namespace heatmate {

namespace {

TEST_CASE("a king castles where it has the right and the way is clear, attacked or not") {
    const Board board = drawn_board(R"(
    . . . . k r . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . P P . . .
    R N . . K . . R)",
                                    "w KQ");
    CHECK(reach_of(board, "e1"_sq) == "d1 f1 f2 g1");
}

} // namespace

} // namespace heatmate
