#include "support/catch.hpp"
#include "support/reach.hpp"

namespace heatmate {

namespace {

TEST_CASE("a knight jumps over pieces, but not onto its own or off the board") {
    CHECK(reach_of(Board(), "g1"_sq) == "f3 h3");
    CHECK(reach_of(board_from("4k3/8/8/8/3N4/8/2p1P3/4K3 w"), "d4"_sq) == "b3 b5 c2 c6 e6 f3 f5");
}

} // namespace

} // namespace heatmate
