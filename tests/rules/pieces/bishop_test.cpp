#include "support/catch.hpp"
#include "support/reach.hpp"

namespace heatmate {

namespace {

TEST_CASE("a bishop slides up to its own piece and onto an enemy") {
    CHECK(reach_of(board_from("4k3/8/8/8/5p2/P7/8/2B1K3 w"), "c1"_sq) == "b2 d2 e3 f4");
}

} // namespace

} // namespace heatmate
