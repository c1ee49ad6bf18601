#include "engine/search/node.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <string>

namespace heatmate::engine {

namespace {

/// At ply 2, with ten plies to search and a window around zero.
bool settles(const TranspositionEntry& tt_entry, int halfmove_clock = 0) {
    const Position position(
        board_from("8/8/8/4k3/8/8/8/KBN5 w - - " + std::to_string(halfmove_clock) + " 60").setup());
    SearchNode node{position, 2, 10, SearchWindow::testing(0), NodeType::cut};
    node.tt_entry = tt_entry;
    return node.is_settled_by_table();
}

TEST_CASE("A stored score stands for a search only if it is as deep, but a mate at any depth") {
    CHECK(settles({.value = 50, .depth = 10, .bound = Bound::lower}));
    CHECK_FALSE(settles({.value = 50, .depth = 9, .bound = Bound::lower}));
    CHECK(settles({.value = mating_at(9), .depth = 1, .bound = Bound::lower}));
    CHECK(settles({.value = mated_at(8), .depth = 1, .bound = Bound::upper}));
    CHECK_FALSE(settles({.value = mating_at(9), .depth = 10, .bound = Bound::upper}));
}

TEST_CASE("A stored mate is not believed if the fifty-move rule would come first") {
    const TranspositionEntry mate_in_21_plies{
        .value = mating_at(23), .depth = 10, .bound = Bound::lower};
    CHECK(settles(mate_in_21_plies, 79));
    CHECK_FALSE(settles(mate_in_21_plies, 80));
}

} // namespace

} // namespace heatmate::engine
