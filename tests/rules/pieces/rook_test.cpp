#include "support/catch.hpp"
#include "support/reach.hpp"

namespace heatmate {

namespace {

TEST_CASE("a rook slides up to its own piece and onto an enemy") {
    CHECK(reach_of(board_from("4k3/8/8/8/8/p7/8/R3K3 w"), "a1"_sq) == "a2 a3 b1 c1 d1");
}

} // namespace

} // namespace heatmate
