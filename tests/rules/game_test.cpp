#include "core/game_result.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <chrono>
#include <map>
#include <optional>
#include <string>

namespace heatmate {

namespace {

using namespace std::chrono_literals;

TEST_CASE("games end when the rules say so, and not a ply sooner") {
    const std::map<std::string, std::optional<Termination>> endings{
        {"ongoing", std::nullopt},
        {"repetition", Termination::threefold_repetition},
        {"fifty-move", Termination::fifty_move_rule},
        {"checkmate", Termination::checkmate},
        {"stalemate", Termination::stalemate},
        {"insufficient-material", Termination::insufficient_material}};
    for (const TsvRow& row : read_table("rules.tsv")) {
        INFO(row[0]);
        Game game = game_of(row[2], board_from(row[1]));
        const auto outcome = game.outcome();
        CHECK((outcome ? std::optional(outcome->reason) : std::nullopt) == endings.at(row[3]));
        game.undo();
        CHECK_FALSE(game.outcome());
    }
}

TEST_CASE("a fallen flag loses only to a side that could mate") {
    for (const TsvRow& row : move_cases("flag")) {
        INFO(row[1]);
        CHECK(to_string(result_for(outcome_of_timeout(board_from(row[2]), Color::white).winner)) ==
              row[4]);
    }
}

TEST_CASE("redo plays what undo last took back, and not a move that a new one replaced") {
    Game game = game_of("f3 e5 g4 Qh4#");
    game.undo();
    game.redo();
    CHECK(game.outcome() == Outcome{Termination::checkmate, Color::black});
    game.undo();
    game.play(move_on(game.board(), "d5"));
    game.undo();
    game.redo();
    CHECK(game.board().fen() == game_of("f3 e5 g4 d5").board().fen());
}

TEST_CASE("the clock gains its increment, and undo and redo restore it") {
    Game game(Board(), TimeControl{60s, 2s});
    game.spend(5s);
    game.play(move_on(game.board(), "e4"));
    game.spend(1s);
    CHECK(game.time_left(Color::white) == 57s);
    CHECK(game.time_left(Color::black) == 59s);
    game.undo();
    CHECK(game.time_left(Color::white) == 60s);
    CHECK(game.time_left(Color::black) == 60s);
    game.redo();
    CHECK(game.time_left(Color::white) == 57s);
}

TEST_CASE("clocks are read as players write them") {
    CHECK(*parse_time_control("5+3") == TimeControl{5min, 3s});
    CHECK(*parse_time_control("10") == TimeControl{10min, 0s});
    CHECK(*parse_time_control("3 | 2") == TimeControl{3min, 2s});
    CHECK(*parse_time_control("2s+0.02") == TimeControl{2s, 20ms});
    CHECK(to_string(TimeControl{2s, 20ms}) == "2s+0.02");
    CHECK(to_string(TimeControl{10min, 0s}) == "10+0");
    for (const char* bad : {"", "0", "-5", "5+", "5+3+1", "five", "1e9", "999999"})
        CHECK_FALSE(parse_time_control(bad));
    CHECK(clock_face(299s) == "4:59");
    CHECK(clock_face(9450ms) == "0:09.4");
}

} // namespace

} // namespace heatmate
