#include "bots/human_behaviour.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace heatmate {

namespace {

using namespace std::chrono_literals;

Milliseconds time_for(std::string_view moves, std::string_view next, TimeControl clock) {
    const Game game = game_along(game_of(moves).line(), clock);
    Random same_luck(Seed{1});
    return thinking_time(average_rating, game, move_on(game.board(), next), same_luck);
}

constexpr std::string_view middlegame =
    "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 Nbd7 Rc1 c6 Bd3 dxc4 Bxc4 Nd5 Bxe7 Qxe7 O-O Nxc3";

TEST_CASE("A bot is quick in the opening and in taking back, and slow where it has a choice") {
    const TimeControl rapid{10min, 0s};
    const Milliseconds for_a_choice = time_for(std::string(middlegame) + " Rxc3 b6", "Qc2", rapid);
    CHECK(for_a_choice > 2 * time_for("", "e4", rapid));
    CHECK(for_a_choice > 2 * time_for(middlegame, "Rxc3", rapid));
}

TEST_CASE("A bot never muses its last seconds away") {
    for (const Milliseconds left : {100ms, 3000ms, 5000ms, 60'000ms})
        CHECK(time_for(middlegame, "bxc3", {left, 30s}) <= std::max(left - 3s, 0ms) / 8);
}

TEST_CASE("A bot resigns a game that is lost for anyone to see, but not to a learner") {
    const Game lost(board_from("r3k3/ppp2ppp/8/8/8/8/PPP2PPP/R2QK2R b - - 0 30"));
    CHECK(would_resign(Rating{1200}, lost));
    CHECK_FALSE(would_resign(Rating{1000}, lost));
    CHECK_FALSE(would_resign(Rating{1200}, Game(lost.board(), TimeControl{20s, 0s})));
}

TEST_CASE("A bot plays on when it can take back, or give mate, or is about to be mated") {
    CHECK_FALSE(would_resign(Rating{2000}, game_of("e4 e5 d4 d6 dxe5 dxe5 Qxd8+")));
    for (const char* fen : {"3r2k1/5ppp/1Q6/8/1R6/8/1P3PPP/6K1 b", "7k/8/6K1/8/8/8/8/R7 b"})
        CHECK_FALSE(would_resign(Rating{2000}, Game(board_from(fen))));
}

} // namespace

} // namespace heatmate
