#include "support/catch.hpp"
#include "support/reach.hpp"

namespace heatmate {

namespace {

TEST_CASE("a queen moves as a rook and a bishop together") {
    CHECK(reach_of(board_from("4k3/8/8/8/8/p1p5/8/Q1K5 w"), "a1"_sq) == "a2 a3 b1 b2 c3");
}

} // namespace

} // namespace heatmate
