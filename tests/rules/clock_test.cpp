#include "notation/pgn/game_record.hpp"
#include "rules/game.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <string>

namespace heatmate {

namespace {

using namespace std::chrono_literals;

TEST_CASE("A clock is written as it is read, for people and for PGN") {
    const auto [text, tag] =
        GENERATE(table<std::string, std::string>({{"0+1", "0+1"},
                                                  {"5+0", "300"},
                                                  {"40/90+30,30+30", "40/5400+30:1800+30"},
                                                  {"40/120+0", "40/7200"}}));
    const TimeControl control = *parse_time_control(text);
    CHECK(to_string(control) == text);
    CHECK(time_control_tag(control) == tag);
    CHECK(parse_time_control_tag(tag) == control);
}

TEST_CASE("A clock without time, or with a stage after the last, is refused") {
    CHECK(!parse_time_control(GENERATE("0", "0+0", "0/90", "40/", "90,40/30", "40/90,")));
    CHECK(parse_time_control("2,5+1")->base == 150s);
}

TEST_CASE("Each stage brings its time after its moves, and a last one with moves comes again") {
    Game game(Board(), *parse_time_control("2/10+1,3/5+2"));
    std::vector<Milliseconds> times;
    for (const Move move : game_of("a3 a6 b3 b6 c3 c6 d3 d6 e3 e6").line().moves) {
        game.play(move);
        if (game.board().side_to_move() == Color::white)
            times.push_back(game.time_left(Color::black));
    }
    CHECK(times == std::vector<Milliseconds>{601s, 902s, 904s, 906s, 1208s});
    game.undo();
    CHECK(game.stage_of(Color::black).moves == 1);
    CHECK(game.stage_of(Color::white).moves == 3);
    CHECK(game_from(record_of(game)).time_control() == game.time_control());
}

TEST_CASE("With increment alone there is time for the first move") {
    CHECK(Game(Board(), *parse_time_control("0+2")).time_left(Color::white) == 2s);
}

TEST_CASE("Nobody wins on time whose last piece must be taken") {
    CHECK(!outcome_of_timeout(board_from("7k/6Q1/8/8/8/8/8/K7 b"), Color::black).winner);
    CHECK(outcome_of_timeout(board_from("7k/7Q/8/8/8/8/P7/K7 b"), Color::black).winner);
    CHECK(outcome_of_timeout(board_from("6k1/7Q/8/8/8/8/8/K7 b"), Color::black).winner);
}

} // namespace

} // namespace heatmate
