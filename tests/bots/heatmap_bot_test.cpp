#include "bots/heatmap/heatmap_bot.hpp"
#include "bots/random_bot.hpp"
#include "notation/san.hpp"
#include "rules/legality.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <cstdint>
#include <initializer_list>
#include <set>
#include <string>

namespace heatmate {

namespace {

Outcome played_out(Game game, Bot& white, Bot& black) {
    while (!game.outcome())
        game.play(
            *(game.board().side_to_move() == Color::white ? white : black).choose_move(game, {}));
    return *game.outcome();
}

std::set<std::string> heatmap_choices(const Game& game) {
    HeatmapBot bot(Seed{1});
    std::set<std::string> choices;
    for (int round = 0; round < 30; ++round)
        choices.insert(to_san(game.board(), *bot.choose_move(game, {})));
    return choices;
}

TEST_CASE("the pick is among the top three, as far as they are within the margin") {
    const auto picks = [](std::initializer_list<int> scores) {
        MoveQueue queue;
        for (const int score : scores)
            queue.push({{Square(score), Square(0)}, score});
        Random random(Seed{1});
        std::set<int> picked;
        for (int round = 0; round < 60; ++round)
            picked.insert(pick_close_move(queue, Margin{15}, random).from.index());
        return picked;
    };
    CHECK(picks({47, 50, 48, 49}) == std::set{48, 49, 50});
    CHECK(picks({50, 35, 34}) == std::set{35, 50});
}

TEST_CASE("the heatmap bot takes a mate in one before a queen") {
    CHECK(heatmap_choices(Game(board_from("6k1/5ppp/8/8/8/7q/6P1/3R2K1 w"))) ==
          std::set<std::string>{"Rd8#"});
}

TEST_CASE("the heatmap bot takes a free piece and saves an attacked one") {
    CHECK(heatmap_choices(game_of("e4 Nf6 Nc3 Nxe4")) == std::set<std::string>{"Nxe4"});
    for (const std::string& san : heatmap_choices(game_of("e4 Nf6 e5")))
        CHECK(san.front() == 'N');
}

TEST_CASE("far ahead, the heatmap bot neither stalemates nor repeats") {
    CHECK_FALSE(heatmap_choices(Game(board_from("k7/8/8/1Q6/8/8/8/7K w"))).contains("Qb6"));
    const Game shuffled =
        game_of("Nf3 Nf6 Ng1 Ng8", board_from("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"));
    CHECK_FALSE(heatmap_choices(shuffled).contains("Nf3"));
}

TEST_CASE("the heatmap bot mates a lone king with a queen or a rook") {
    for (const char* fen : {"8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w"}) {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            INFO(fen << " seed " << seed);
            HeatmapBot hunter(Seed{seed});
            HeatmapBot prey(Seed{seed + 100});
            CHECK(played_out(Game(board_from(fen)), hunter, prey).reason == Termination::checkmate);
        }
    }
}

TEST_CASE("the heatmap bot mates the random player in nine games of ten", "[long]") {
    HeatmapBot heatmap(Seed{1});
    RandomBot random(Seed{2});
    int mates = 0;
    for (int pair = 0; pair < 100; ++pair) {
        mates +=
            played_out(Game(), heatmap, random) == Outcome{Termination::checkmate, Color::white}
                ? 1
                : 0;
        mates +=
            played_out(Game(), random, heatmap) == Outcome{Termination::checkmate, Color::black}
                ? 1
                : 0;
    }
    CHECK(mates >= 180);
}

} // namespace

} // namespace heatmate
