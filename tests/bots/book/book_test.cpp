#include "bots/book/opening_book.hpp"
#include "bots/book/polyglot_book.hpp"
#include "engine/engine.hpp"
#include "rules/legality.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/pgn.hpp"

#include <cstdint>
#include <cstdlib>
#include <map>
#include <memory>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

namespace {

std::string entry(PolyglotKey key, std::string_view move, int weight) {
    std::string bytes;
    const auto append = [&](std::uint64_t number, int size) {
        while (size-- > 0)
            bytes += static_cast<char>(number >> 8 * size);
    };
    append(static_cast<std::uint64_t>(key), 8);
    append(parse_uci(move)->from.index() << 6 | parse_uci(move)->to.index(), 2);
    append(weight, 2);
    append(0, 4);
    return bytes;
}

Expected<std::shared_ptr<const Book>> book_of(const std::string& bytes) {
    return PolyglotBook::read_from(std::make_unique<std::istringstream>(bytes));
}

TEST_CASE("naming a game's opening keeps the code that the game came with") {
    PgnGame coded = *parse_first_game("[ECO \"B99\"]\n\n1. e4 c5 *");
    name_opening(coded);
    CHECK(tag_value(coded.tags, "ECO") == "B99");
    CHECK(tag_value(coded.tags, "Opening").starts_with("Sicilian"));

    PgnGame bare = *parse_first_game("1. e4 c5 *");
    name_opening(bare);
    CHECK(tag_value(bare.tags, "ECO") == "B20");
}

TEST_CASE("Polyglot keys and moves are those of the format") {
    for (const TsvRow& row : move_cases("book-key"))
        CHECK(polyglot_key(game_of(row[3], board_from(row[2])).board()) ==
              PolyglotKey{std::stoull(row[4], nullptr, 16)});
    for (const TsvRow& row : move_cases("book-move")) {
        const Board board = board_from(row[2]);
        CHECK(to_uci(
                  (*book_of(entry(polyglot_key(board), row[3], 1)))->moves_for(board).at(0).move) ==
              row[4]);
    }
}

TEST_CASE("A book's moves are picked by weight, and illegal ones never") {
    const PolyglotKey key = polyglot_key(Board());
    const auto book =
        *book_of(entry(PolyglotKey{1}, "a2a3", 9) + entry(key, "e2e4", 3) + entry(key, "e2e5", 50) +
                 entry(key, "d2d4", 1) + entry(key, "f2f3", 0));
    Random random(Seed{1});
    std::map<std::string, int> picks;
    for (int round = 0; round < 400; ++round)
        ++picks[to_uci(*book->pick(Board(), 2, random))];
    CHECK(picks.size() == 2);
    CHECK(std::abs(picks["e2e4"] - 300) < 40);
    CHECK_FALSE(book->pick(Board(), 0, random));
}

TEST_CASE("A missing, cut-off or foreign book is refused with its cause") {
    CHECK_THAT(PolyglotBook::open("no-such.bin").error().message, has("no-such.bin"));
    CHECK_THAT(book_of(entry(PolyglotKey{1}, "e2e4", 1) + "xyz").error().message, has("cut off"));
    CHECK_THAT(book_of(contents_of(project_path("Makefile")).substr(0, 1600)).error().message,
               has("not a Polyglot book"));
}

TEST_CASE("The built-in book has 200 lines and more, each legal, named once and not lost") {
    const std::vector<Opening>& openings = OpeningBook::shared()->openings();
    CHECK(openings.size() >= 200);
    engine::Engine engine(engine::Megabytes{1});
    for (const Opening& opening : openings) {
        INFO(opening.name);
        const Game game = game_of(to_uci(opening.moves));
        CHECK(opening.eco.size() == 3);
        CHECK(OpeningBook::shared()->opening_of(game.line()) == &opening);
        CHECK(
            std::abs(engine.search(game.line(), {.nodes = 3000}).lines.front().score.centipawns()) <
            200);
    }
}

TEST_CASE("An opening is known by a transposition, and after the book has ended") {
    CHECK(OpeningBook::shared()->opening_of(game_of("c4 e6 Nc3 Nf6 d4 Bb4 h4 h5").line())->name ==
          "Nimzo-Indian Defence");
}

TEST_CASE("Every first move has a name, and so has an opening by its other move order") {
    for (const Move move : legal_moves(Board()))
        CHECK(OpeningBook::shared()->opening_of({standard_setup(), {move}}) != nullptr);
    CHECK(OpeningBook::shared()->opening_of(game_of("d4 Nf6 c4 e6 Nc3 d5").line())->name ==
          "Queen's Gambit Declined");
    CHECK(std::ranges::count(OpeningBook::shared()->moves_for(Board()), move_on(Board(), "g4"),
                             &BookMove::move) == 0);
}

} // namespace

} // namespace heatmate
