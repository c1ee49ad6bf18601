#include "bots/bot_factory.hpp"
#include "bots/levels.hpp"
#include "bots/match/referee.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <memory>

namespace heatmate {

namespace {

std::unique_ptr<Bot> level(int number, int seed) {
    return make_bot({PlayerKind::level, number}, {static_cast<Seed>(seed)});
}

Game refereed(const Game& start, Bot& white, Bot& black) {
    return referee(start, {&white, &black}, {})->game;
}

TEST_CASE("Levels rise in rating, and all but the last stay within 200,000 nodes") {
    for (int number = 1; number < level_count; ++number) {
        CHECK(level_numbered(number).rating < level_numbered(number + 1).rating);
        CHECK(level_for_rating(level_numbered(number).rating + 20) == number);
        CHECK(level_numbered(number).nodes - 1 < 200'000);
    }
}

TEST_CASE("A seed repeats a game between levels, and another seed gives another") {
    const auto game = [](int seed) {
        return refereed(Game(), *level(2, seed), *level(1, seed)).line().moves;
    };
    CHECK(game(1) == game(1));
    CHECK(game(1) != game(2));
}

TEST_CASE("A level is the bot of its rating") {
    const auto game = [](const char* player) {
        const auto bot = make_bot(*parse_player(player), {Seed{3}});
        return refereed(Game(), *bot, *level(1, 1)).line().moves;
    };
    CHECK(game("level:3") == game("rated:800"));
    CHECK(game("level:3") != game("rated:1100"));
}

TEST_CASE("From one rating to the next, a bot never has fewer ideas or less depth") {
    for (Rating rating = weakest_level; rating + 10 < full_strength; rating = rating + 10) {
        const Level weaker = level_at(rating);
        const Level stronger = level_at(rating + 10);
        REQUIRE(weaker.plays_like_people());
        REQUIRE(weaker.sampling.draws <= stronger.sampling.draws);
        REQUIRE(weaker.depth <= stronger.depth);
    }
    CHECK_FALSE(level_at(full_strength).plays_like_people());
}

TEST_CASE("The levels play Chess960 to its end") {
    const Game game =
        refereed(Game(*Board::from_setup(chess960_setup(5))), *level(6, 1), *level(1, 1));
    CHECK(game.outcome() == Outcome{Termination::checkmate, Color::white});
}

TEST_CASE("Even the first level takes back a queen") {
    for (int seed = 0; seed < 20; ++seed)
        CHECK(level(1, seed)->choose_move(game_of("e4 e5 Qh5 Nc6 Qxe5+"), {})->to == "e5"_sq);
}

TEST_CASE("A club player who is far ahead does not stalemate") {
    const Game game(board_from("7k/8/3N1P2/2P4K/p6P/P7/B7/8 w"));
    for (int seed = 0; seed < 20; ++seed)
        CHECK(to_uci(*level(8, seed)->choose_move(game, {})) != "h5g6");
}

TEST_CASE("From level 3 on, a queen or a rook is enough to mate") {
    const Board start = board_from(
        GENERATE("8/8/8/4k3/8/8/8/R3K3 w", "8/8/8/4k3/8/8/8/1Q2K3 w", "8/8/8/4k3/8/8/P7/R3K3 w"));
    CHECK(refereed(Game(start), *level(3, 1), *level(7, 1)).outcome() ==
          Outcome{Termination::checkmate, Color::white});
}

TEST_CASE("A bot answers a draw offer by its view of the position") {
    const Game queen_up(board_from("4k3/pppp4/8/8/8/8/PPPP4/3QK3 w"));
    CHECK_FALSE(level(5, 1)->accepts_draw(queen_up, Color::white));
    CHECK(level(5, 1)->accepts_draw(queen_up, Color::black));
    CHECK_FALSE(level(5, 1)->accepts_draw(Game(), Color::black));
}

TEST_CASE("Players are read as people write them") {
    CHECK(*parse_player(GENERATE("level:3", "Level 3", "level3")) ==
          PlayerSpec{PlayerKind::level, 3});
    CHECK(display_name(*parse_player("uci:folder/")) == "folder/");
    CHECK_THAT(parse_player("level:13").error().message, has("1 to 12"));
    CHECK(*parse_player(GENERATE("rated:1350", "Rated 1350")) ==
          PlayerSpec{PlayerKind::rated, 1350});
    CHECK_THAT(parse_player("rated:399").error().message, has("400 to 2400"));
    CHECK_FALSE(parse_player("uci:a,Hash=1\nquit"));
}

} // namespace

} // namespace heatmate
