#include "library/library.hpp"
#include "notation/fen_reader.hpp"
#include "notation/pgn/game_record.hpp"
#include "storage/text_search.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/home_fixture.hpp"
#include "support/pgn.hpp"

#include <set>

namespace heatmate::library {
namespace {

/// The rounds of the games that some words find, in rising order.
std::string rounds_found(const HomeFixture& home, const std::string& words,
                         const std::vector<std::string>& my_names = {"Ann"}) {
    Query query;
    REQUIRE_FALSE(add_words(query, words, my_names));
    std::set<std::string> rounds;
    for (const FoundGame& game : home.library().find(query, 0, all_games).games)
        rounds.insert(tag_value(GameReader().read(game)->tags, "Round"));
    return join({rounds.begin(), rounds.end()}, " ");
}

/// Each is given its number as its round.
HomeFixture& with_games(HomeFixture& home, const std::vector<std::string>& games) {
    std::string text;
    for (std::size_t index = 0; index < games.size(); ++index)
        text += "[Round \"" + std::to_string(index + 1) + "\"] " + games[index] + "\n\n";
    REQUIRE(home.import(text).games == std::ssize(games));
    return home;
}

void check_searches(const HomeFixture& home,
                    const std::vector<std::pair<std::string, std::string>>& rows) {
    for (const auto& [words, rounds] : rows) {
        CAPTURE(words);
        CHECK(rounds_found(home, words) == rounds);
    }
}

TEST_CASE("A name is found with or without its accents, in either form of Unicode") {
    HomeFixture home;
    check_searches(with_games(home, {R"([White "Müller"] *)", R"([White "Hübner, Robert"] *)",
                                     R"([White "Huebner"] *)", R"([White "Réti"] *)",
                                     "[White \"Re\u0301ti\"] *", R"([White "Ðuriç-Weiß"] *)",
                                     R"([White "Ёлкин"] *)", R"([White "Jones"] *)"}),
                   {{"muller", "1"},
                    {"MUELLER", "1"},
                    {"Mu\u0308ller", "1"},
                    {"hubner", "2 3"},
                    {"hübner", "2 3"},
                    {"huebner", "2 3"},
                    {"reti", "4 5"},
                    {"réti's", "4 5"},
                    {"duric weiss", "6"},
                    {"елкин", "7"},
                    {"joe", ""}});
}

TEST_CASE("An opening is found by any of its names, with or without a tag") {
    HomeFixture home;
    check_searches(
        with_games(home, {"1. d4 Nf6 2. c4 g6 3. Nc3 d5 *", R"([Opening "Grünfeld Defense"] *)",
                          "1. e4 e5 2. Nf3 Nf6 *", R"([Opening "Petrov's Defense"] *)",
                          R"([Opening "Russian Game"] *)", "1. e4 Nf6 *", "1. e4 c6 *",
                          "1. d4 Nf6 2. c4 g6 3. g3 d5 *", "1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 *"}),
        {{"grunfeld", "1 2 8"},
         {"Grünfeld defense", "1 2 8"},
         {"gruenfeld", "1 2 8"},
         {"petrov's", "3 4 5"},
         {"petrov’s defence", "3 4 5"},
         {"1. e4 e5", "3"},
         {"petroff", "3 4 5"},
         {"petrovs", "3 4 5"},
         {"alekhine's", "6"},
         {"caro kann", "7"},
         {"kings indian", "9"},
         {"king's indian", "9"}});
}

TEST_CASE("An opening's full name finds all of its variations, and a variation a game that names "
          "the family") {
    HomeFixture home;
    check_searches(
        with_games(home, {"1. e4 c5 2. c3 *", R"([Opening "Sicilian"] 1. e4 c5 2. c3 *)"}),
        {{"sicilian defense", "1 2"}, {"alapin variation", "1 2"}});
}

TEST_CASE("A draw is found by what the board shows") {
    HomeFixture home;
    check_searches(
        with_games(home, {R"([FEN "7k/8/8/6Q1/8/8/8/K7 w"] 1. Qg6 1/2-1/2)",
                          "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 1/2-1/2",
                          R"([FEN "7k/8/8/8/8/8/1p6/K7 w"] 1. Kxb2 1/2-1/2)"}),
        {{"stalemate", "1"}, {"threefold repetition", "2"}, {"insufficient material", "3"}});
}

TEST_CASE("A search that cannot find anything says why") {
    HomeFixture home;
    home.import(four_games());
    CHECK_THAT(home.run({"find", "ann", "10+0"}).errors,
               has("no name, opening, event or site has \"10+0\""));
    CHECK_THAT(home.run({"find", "my wins and draws"}).errors, has("takes one result"));
}

TEST_CASE("A colour beside a result, and the way a game ended, are searched for as they are said") {
    HomeFixture home;
    with_games(home, {R"([White "Ann"] [Termination "Time forfeit"] 1. e4 1-0)",
                      R"([Black "Ann"] [Termination "Bo won on time"] 1. e4 1-0)",
                      R"([Black "Ann"] [Termination "Normal"] [TimeControl "180"] 1. e4 0-1)",
                      R"([White "Cy"] [Termination "outoftime"] 1. e4 1-0)",
                      R"([White "Ann"] [TimeControl "1/86400"] 1. f3 e5 2. g4 Qh4# 0-1)"});
    check_searches(home, {{"black losses", "2"},
                          {"white wins", "1 2 4"},
                          {"black lost", "1 2 4"},
                          {"my white wins", "1"},
                          {"white my wins", "1"},
                          {"wins with black", "3"},
                          {"my time forfeit", "1 2"},
                          {"lost on time", "2"},
                          {"timeout", "1 2 4"},
                          {"resignation", "3"},
                          {"my losses by checkmate", "5"},
                          {"blitz", "3"},
                          {"daily", "5"}});
    CHECK(rounds_found(home, "black losses", {}) == "1 2 4");
}

TEST_CASE("A game of a daily tournament has the speed of its clock") {
    HomeFixture home;
    with_games(home, {R"([Event "Daily Arena"] [TimeControl "180+0"] 1. e4 1-0)"});
    CHECK(rounds_found(home, "blitz", {}) == "1");
}

TEST_CASE("A game is found by as much of its date as its tags tell") {
    HomeFixture home;
    check_searches(
        with_games(home, {R"([Date "2021.03.00"] *)", R"([Date "2021.00.00"] *)",
                          R"([Date "2021.??.15"] *)", R"([Date "09.03.2021"] *)",
                          R"([Date "20210309"] *)", R"([Date "2021-03-09T10:00:00"] *)",
                          R"([Date "03/09/2021"] *)", R"([Date "x"] [UTCDate "2021.03.09"] *)",
                          R"([Date "2022.01.01"] *)"}),
        {{"2021", "1 2 3 4 5 6 7 8"},
         {"2021-03", "1 4 5 6 8"},
         {"2021-03-09", "4 5 6 8"},
         {"march 2021", "1 4 5 6 8"},
         {"after 2021", "9"},
         {"before 2022", "1 2 3 4 5 6 7 8"},
         {"from 2021-03-09 to 2022", "4 5 6 8 9"},
         {"after 2021-02 before 2021-04-01", "1 4 5 6 8"},
         {"2022 2021", "1 2 3 4 5 6 7 8 9"}});
}

TEST_CASE("The event, the study and the site are searched beside a chapter's name") {
    HomeFixture home;
    check_searches(
        with_games(home, {R"([Event "Olympiad"] [ChapterName "One"] [StudyName "Gems"] *)",
                          R"([Event "Open"] [Site "Linares ESP"] *)",
                          R"([Site "https://lichess.org/gems1234"] *)"}),
        {{"olympiad", "1"}, {"one gems", "1"}, {"gems", "1"}, {"linares", "2"}, {"lichess", "3"}});
}

TEST_CASE("The games of a file are searched as those of the library are") {
    CHECK(has_words("Hübner, Robert Petrov Defense", "petrov's hubner"));
    CHECK_FALSE(has_words("Hübner, Robert", "hubner tal"));
    CHECK(GameSource::of_text("", R"([White "Tal"] * [White "Réti"] *)", {})
              .list(1, 9, "reti")
              ->at(0)
              .number == 2);
}

TEST_CASE("Every FEN that the program prints finds its game, and opens with its castling rights") {
    Random random(Seed{11});
    std::vector<Game> games;
    std::string text;
    for (int number = 0; number < 40; ++number) {
        const Board start = number % 4 == 0 ? random.pick(varied_starts())
                                            : *Board::from_setup(chess960_setup(
                                                  static_cast<int>(random.below(chess960_starts))));
        PgnGame record = record_of(games.emplace_back(random_game(random, 60, start)));
        set_tag(record.tags, "White", "game" + std::to_string(number) + "_");
        text += to_pgn(record);
    }
    HomeFixture home;
    home.import(text);
    Library library = home.library();
    for (std::size_t number = 0; number < games.size(); ++number) {
        Board board = games[number].starting_board();
        for (const Move move : games[number].line().moves) {
            CAPTURE(board.fen());
            Query query{.player = "game" + std::to_string(number) + "_"};
            REQUIRE_FALSE(add_words(query, board.fen(), {}));
            CHECK(library.find(query, 0, 0).count == 1);
            if (is_starting_position(games[number].start()))
                CHECK(key_of(*read_fen(board.fen(), Variant::standard)) == key_of(board));
            board.play(move);
        }
    }
}

TEST_CASE("A FEN of Chess960 needs no flag, and rights that a FEN cannot have are not dropped in "
          "silence") {
    HomeFixture home;
    const std::string fen = "bnrkqbnr/pppppppp/8/8/8/8/PPPPPPPP/BNRKQBNR w KQkq - 0 1";
    home.import("[FEN \"" + fen + "\"] 1. Nc3 *");
    CHECK_THAT(home.run({"find", "--fen", fen}).out, has("Found: 1 games"));
    for (const std::string& some : {fen, fen.substr(0, fen.find(' '))})
        CHECK_THAT(home.run({"explore", "--fen", some}).out, has("Explore: Nc3 1"));
    for (const char* command : {"study", "play"})
        CHECK_THAT(home.run({command, "--fen", fen}, "fen\n").out, has("FEN: " + fen));
    CHECK_THAT(home.run({"study"}, fen + "\nfen\n").out, has("FEN: " + fen));
    CHECK_THAT(home.run({"study", "--fen", "r3k3/8/8/8/8/8/8/4K2R w KQkq - 0 1"}).errors,
               has("its rights are taken as Kq"));
}

} // namespace
} // namespace heatmate::library
