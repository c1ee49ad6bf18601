#include "rules/referee.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace heatmate {

namespace {

using namespace std::chrono_literals;

constexpr Instant noon{12h};

TEST_CASE("The referee counts a side's time only from when it is ready until it moves") {
    Referee referee(Game(Board(), TimeControl{60s, 2s}));
    CHECK_FALSE(referee.call_flag(noon));
    referee.start_clock(noon);
    CHECK(referee.time_left(Color::white, noon + 10s) == 50s);
    referee.play(*parse_uci("e2e4"), noon + 10s);
    CHECK(referee.time_left(Color::white, noon + 1h) == 52s);
    CHECK(referee.time_left(Color::black, noon + 1h) == 60s);
}

TEST_CASE("A fallen flag is called once, draws against a bare king, and can be taken back") {
    Referee referee(Game(board_from("7k/8/8/8/8/8/8/R3K3 w"), TimeControl{5s, 0s}));
    referee.start_clock(noon);
    CHECK_FALSE(referee.call_flag(noon + 4999ms));
    CHECK(referee.call_flag(noon + 5s));
    CHECK_FALSE(referee.call_flag(noon + 6s));
    CHECK(referee.outcome() == Outcome{Termination::timeout_vs_insufficient_material});
    referee.undo(0);
    CHECK_FALSE(referee.outcome());
    CHECK(referee.time_left(Color::white, noon + 7s) == 5s);
}

} // namespace

} // namespace heatmate
