#include "coach/explain/what_if.hpp"
#include "engine/engine.hpp"
#include "engine/search/short_mate.hpp"
#include "engine/search/transposition_table.hpp"
#include "notation/san.hpp"
#include "rules/legality.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <string>

namespace heatmate::engine {

namespace {

using namespace engine;
using namespace std::chrono_literals;

Report searched(const Game& game, const Limits& limits) {
    return Engine(Megabytes{2}).search(game.line(), limits);
}

Variation best_in(const char* fen, int depth) {
    return searched(Game(board_from(fen)), {.depth = depth}).lines.front();
}

std::string first_move(const Variation& line) {
    return to_uci(line.moves.front());
}

TEST_CASE("It finds a mate that begins with a sacrifice, and gives the whole line") {
    const char* fen = "5r1k/6pp/7N/3Q4/8/8/8/6K1 w";
    const Variation line = best_in(fen, 8);
    CHECK(line.score == Score::mating_in(2));
    CHECK(numbered_line(board_from(fen), line.moves) == "1. Qg8+ Rxg8 2. Nf7#");
}

TEST_CASE("Asked for a mate it prunes nothing, and finds one by zugzwang") {
    const Variation line =
        searched(Game(board_from("kbK5/pp6/1P6/8/8/8/8/R7 w")), {.mate = 2}).lines.front();
    CHECK(first_move(line) == "a1a6");
    CHECK(line.score == Score::mating_in(2));
}

TEST_CASE("Pruning hides no short mate in positions from random games") {
    Random random(Seed{14});
    for (int mates = 0; mates < 25;) {
        const Game game = random_game(random, 40 + static_cast<int>(random.below(60)));
        if (game.outcome() || !mates_within(Position(game.board().setup()), short_mate_moves))
            continue;
        INFO(game.board().fen());
        const Variation line = searched(game, {.depth = 5}).lines.front();
        CHECK(line.score >= Score::mating_in(short_mate_moves));
        CHECK(std::ssize(line.moves) == 2 * line.score.moves_to_mate() - 1);
        CHECK(is_checkmate(coach::board_along(game.board(), line.moves, line.moves.size())));
        ++mates;
    }
}

TEST_CASE("It underpromotes to mate, and to avoid stalemate") {
    CHECK(first_move(best_in("6nb/5Ppk/6pp/8/8/8/8/K7 w", 4)) == "f7f8n");
    CHECK(first_move(best_in("8/k1P5/2K5/8/8/8/8/8 w", 6)) == "c7c8r");
}

TEST_CASE("A lost side repeats the game's position a third time") {
    const Game game =
        game_of("Ng1 Qb8 Nf3 Qa8 Ng1 Qb8", board_from("q5k1/r4ppp/8/8/8/5N2/5PPP/5K2 w"));
    Game longer = game;
    longer.play(move_on(game.board(), "Nf3"));
    CHECK(first_move(searched(longer, {.depth = 6}).lines.front()) != "b8a8");
    longer.play(move_on(longer.board(), "Qa8"));
    const Variation escape = searched(longer, {.depth = 6}).lines.front();
    CHECK(first_move(escape) == "f3g1");
    CHECK(escape.score == Score());
}

TEST_CASE("The fifty-move rule and dead positions are draws") {
    CHECK(best_in("8/5k2/8/8/8/2R5/8/1KR5 w - - 99 95", 5).score == Score());
    CHECK(best_in("8/5k2/8/8/8/2B5/8/1K6 w", 5).score == Score());
}

TEST_CASE("Several lines are different moves, the best first, and all legal") {
    const Game game = game_of("e4 d5");
    const Report report = searched(game, {.depth = 7, .lines = 4});
    std::set<std::string> firsts;
    for (const Variation& line : report.lines) {
        firsts.insert(first_move(line));
        CHECK_NOTHROW(game_of(to_uci(line.moves), game.board()));
    }
    CHECK(firsts.size() == 4);
    CHECK(std::ranges::is_sorted(report.lines, std::greater(), &Variation::score));
}

TEST_CASE("A limit of nodes is kept, and gives the same search after a clearing") {
    Engine engine(Megabytes{1});
    const Report first = engine.search(Game().line(), {.nodes = 5000});
    engine.clear();
    CHECK(engine.search(Game().line(), {.nodes = 5000}).lines.front().moves ==
          first.lines.front().moves);
    CHECK(first.nodes >= 5000);
    CHECK(first.nodes < 5020);
}

TEST_CASE("However soon it is stopped, with any number of threads, its move is legal",
          "[threads]") {
    Random random(Seed{3});
    Engine engine(Megabytes{1});
    for (int round = 0; round < 60; ++round) {
        const Game game = random_game(random, 2 * round);
        engine.set_threads(1 + round % 3);
        const Report report = engine.search(game.line(), {.nodes = 1 + random.below(2000)});
        CHECK((report.lines.empty() ? !has_legal_move(game.board())
                                    : is_legal(game.board(), report.lines.front().moves.front())));
    }
}

TEST_CASE("No budget reaches the end of the clock") {
    Random random(Seed{9});
    for (int round = 0; round < 1000; ++round) {
        const ClockState clock{Milliseconds{random.below(20'000)},
                               Milliseconds{random.below(10'000)},
                               static_cast<int>(random.below(5))};
        const TimeBudget budget = budget_for(clock);
        REQUIRE(budget.soft <= budget.hard);
        REQUIRE(budget.hard <= std::max(clock.left - clock.overhead, 0ms));
    }
}

} // namespace

TEST_CASE("The quick look for a mate in one agrees with trying every move on the board of pieces") {
    Random random(Seed{15});
    std::vector<Board> boards{
        // By castling, en passant, promotion, and uncovered by a pawn or the king.
        board_from("8/8/8/8/8/2B5/1Q6/R3K1k1 w Q"), board_from("8/5NR1/5B2/R2pP2k/8/8/8/K7 w - d6"),
        board_from("6nb/5Ppk/6pp/8/8/8/8/K7 w"), board_from("6bk/7p/8/8/8/8/1P6/B6K w"),
        board_from("R1K4k/6pp/8/8/8/8/8/8 w")};
    for (int game = 0; game < 150; ++game)
        boards.push_back(random_game(random, 30 + static_cast<int>(random.below(60))).board());
    int mates = 0;
    for (Board& board : boards) {
        INFO(board.fen());
        const bool has_mate = std::ranges::any_of(legal_moves(board), [&](Move move) {
            board.play(move);
            const bool is_mate = is_checkmate(board);
            board.undo();
            return is_mate;
        });
        CHECK(mates_within(Position(board.setup()), 1) == has_mate);
        mates += has_mate ? 1 : 0;
    }
    CHECK(mates > 5);
}

} // namespace heatmate::engine
