#include "rules/legality.hpp"
#include "rules/position_key.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <map>

namespace heatmate {

namespace {

TEST_CASE("A key stands for the pieces, the turn, the rights and a legal en passant, however it is "
          "reached") {
    Random random(Seed{5});
    std::map<PositionKey, PositionSetup> seen;
    for (const Board& start : varied_starts()) {
        BoardWithHashKey board(start);
        for (const GameLine game = random_game(random, 120, start).line();
             const Move move : game.moves) {
            board.play(move);
            REQUIRE(board.key() == key_of(*Board::from_setup(board.board().setup())));
            PositionSetup position = board.board().setup();
            position.halfmove_clock = position.move_number = 1;
            REQUIRE(seen.try_emplace(board.key(), position).first->second == position);
        }
    }
}

TEST_CASE("An en passant square counts only where the capture is legal") {
    CHECK(key_of(board_from("4k3/8/8/8/4P3/8/8/4K3 b - e3")) ==
          key_of(board_from("4k3/8/8/8/4P3/8/8/4K3 b - -")));
    CHECK(key_of(board_from("4k3/8/8/8/3pP3/8/8/4K3 b - e3")) !=
          key_of(board_from("4k3/8/8/8/3pP3/8/8/4K3 b - -")));
}

} // namespace

} // namespace heatmate
