#include "library/library.hpp"
#include "notation/pgn/game_record.hpp"
#include "notation/pgn/writer.hpp"
#include "rules/legality.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/home_fixture.hpp"
#include "support/pgn.hpp"

#include <map>
#include <set>

namespace heatmate::library {

namespace {

/// Their opponents, the latest game first.
std::string opponents_for(const HomeFixture& home, const std::string& words) {
    Query query;
    REQUIRE_FALSE(add_words(query, words, {"ann"}));
    std::vector<std::string> names;
    for (const FoundGame& game : home.library().find(query, 0, 20).games)
        names.push_back(game.name(opposite(game.my_side({"ann"}).value())));
    return join(names, "; ");
}

std::string explored(const HomeFixture& home, const Board& board, const Query& query = {}) {
    std::string lines;
    for (const ExplorerMove& move : home.library().explore(board, query))
        lines += script_line_for(move) + "\n";
    return lines;
}

std::size_t count_in(const HomeFixture& home, const Query& query = {}) {
    return home.library().find(query, 0, 0).count;
}

std::vector<std::filesystem::path> volumes_in(const HomeFixture& home) {
    std::vector<std::filesystem::path> volumes;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(home.folders.cache))
        if (entry.path().extension() == ".index")
            volumes.push_back(entry.path());
    return volumes;
}

TEST_CASE("Words find games by any part of a name, the opening, the date and the result") {
    HomeFixture home{.limits = GENERATE(IndexLimits(), tiny_index)};
    home.import(four_games());
    const auto [words, opponents] = GENERATE(table<const char*, const char*>({
        {"", "Cy; Bo; Émile; Kasparov, Garry"},
        {"kasparov sicilian 1997", "Kasparov, Garry"},
        {"SPAR", "Kasparov, Garry"},
        {"émi", "Émile"},
        {"b5", "Émile; Kasparov, Garry"},
        {"since 1997-06 until 2024-03-09", "Bo; Émile"},
        {"1990-1999 1-0", "Émile"},
        {"draws", "Bo"},
        {"my losses", "Cy; Kasparov, Garry"},
        {"my losses as black", "Cy"},
        {"rnbqkbnr/pp2pppp/3p4/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3",
         "Émile; Kasparov, Garry"},
        {"kasparov 2024", ""},
    }));
    CAPTURE(words);
    CHECK(opponents_for(home, words) == opponents);
}

TEST_CASE("A name is found with the first name first, and among thousands like it", "[threads]") {
    HomeFixture home;
    std::string games = four_games();
    for (int number = 0; number < 1200; ++number)
        games += game_text("Guest " + std::to_string(number), "Bo", "2020", "*");
    home.import(games);
    CHECK(count_in(home, {.player = "Garry Kasparov"}) == 1);
    CHECK(count_in(home, {.player = "guest"}) == 1200);
    CHECK(count_in(home, {.player = "guest 11"}) == 111);
    CHECK(count_in(home, {.words = {"guest", "kasparov"}}) == 0);
}

TEST_CASE("The explorer counts a game once, by its first visit, and knows my side", "[threads]") {
    HomeFixture home;
    home.import(four_games() + game_text("Bo", "Cy", "2000", "1. Nf3 Nf6 2. Ng1 Ng8 3. c4 *"));
    CHECK(explored(home, Board()) ==
          "Explore: Nf3 2 +1 =0 -0\nExplore: e4 2 +1 =0 -1\nExplore: d4 1 +0 =1 -0\n");
    CHECK(explored(home, Board(), {.mine = MyGamesFilter{{"Ann"}, Color::black}}) ==
          "Explore: d4 1 +0 =1 -0\nExplore: e4 1 +1 =0 -0\n");
}

TEST_CASE("In random games the explorer agrees with a count of their positions") {
    Random random(Seed{7});
    std::string text;
    std::map<std::string, std::map<std::string, std::int64_t>> counts;
    std::map<std::string, Board> boards;
    const auto without_counters = [](const Board& board) {
        std::vector<std::string> fields = split_words(board.fen());
        fields.resize(4);
        return join(fields, " ");
    };
    for (int number = 0; number < 160; ++number) {
        const Board start =
            number < 140 ? Board() : varied_starts().at(number % varied_starts().size());
        PgnGame game = record_of(random_game(random, number < 140 ? 2 : 20, start));
        set_tag(game.tags, "Round", std::to_string(number));
        text += to_pgn(game);
        std::set<std::string> seen;
        Board board = start;
        for (const PgnMove& move : game.main_line.moves) {
            if (seen.insert(without_counters(board)).second)
                ++counts[without_counters(board)][move.san];
            boards.try_emplace(without_counters(board), board);
            board.play(*move.move);
        }
    }
    HomeFixture home{.limits = GENERATE(IndexLimits(), tiny_index)};
    const std::size_t half = text.find("[Event", text.size() / 2);
    REQUIRE(home.import(text.substr(0, half)).games +
                home.import(text.substr(half), "more.pgn").games ==
            160);
    Library games = home.library();
    for (const auto& [fen, expected] : counts) {
        std::map<std::string, std::int64_t> found;
        for (const ExplorerMove& move : games.explore(boards.at(fen), {}))
            found[move.san] = move.total();
        CAPTURE(fen);
        CHECK(found == expected);
    }
}

TEST_CASE("An import skips duplicates, names bad games, and can be taken out again", "[threads]") {
    HomeFixture home;
    const ImportReport first = home.import(four_games() + four_games() + "1. e4 Ke7 *\n");
    CHECK(script_line_for(first) == "Imported: 4 games, 4 duplicates, 1 refused");
    CHECK_THAT(home.told, has("game 9, move 1... Ke7"));
    CHECK(script_line_for(home.import(replace_all(four_games(), "\n", "\r\n") +
                                          game_text("Bo", "Cy", "2000", "*"),
                                      "more.pgn")) == "Imported: 1 games, 4 duplicates, 0 refused");
    CHECK(*forget_import(home.folders, home.scratch.path() / "games.pgn") == 0);
    CHECK(count_in(home) == 5);
    CHECK_THAT(forget_import(home.folders, "games.pgn").error().message,
               has("nothing was imported"));
    CHECK(*forget_import(home.folders, "more.pgn") == 5);
}

TEST_CASE("The one who plays in nearly every game is noticed", "[threads]") {
    CHECK(HomeFixture().import(replace_all(four_games(), "ann", "Ann")).frequent_player == "Ann");
    CHECK_FALSE(HomeFixture().import(replace_all(four_games(), "ann", "Bo")).frequent_player);
}

TEST_CASE("The index follows a file that is edited by hand", "[threads]") {
    HomeFixture home;
    home.import(four_games());
    const std::filesystem::path file = home.folders.library() / "games.pgn";
    const FoundGame before = Library(home.folders).find({.player = "Bo"}, 0, 1).games.at(0);
    write_file(file, replace_all(replace_all(contents_of(file), "Bo", "Di"), "\n", "\r\n"));
    CHECK_FALSE(GameReader().read(before));
    CHECK(count_in(home, {.player = "Bo"}) == 0);
    CHECK(movetext_of(
              *GameReader().read(Library(home.folders).find({.player = "Di"}, 0, 1).games.at(0))) ==
          "1. d4 d5 1/2-1/2");
}

TEST_CASE("A damaged index is made again, and never gives a wrong answer") {
    HomeFixture home;
    home.import(four_games());
    const std::string right = opponents_for(home, "ann") + explored(home, Board());
    Random random(Seed{3});
    for (int round = 0; round < 40; ++round) {
        const std::filesystem::path volume = volumes_in(home).at(0);
        std::string bytes = contents_of(volume);
        const std::size_t place = random.below(bytes.size());
        round % 4 == 0 ? bytes.resize(place) : void(bytes[place] ^= 0x10);
        write_file(volume, bytes);
        CHECK(opponents_for(home, "ann") + explored(home, Board()) == right);
    }
}

TEST_CASE("Pages of games run on through all segments and volumes, the latest first", "[threads]") {
    HomeFixture home{.limits = tiny_index};
    for (int file = 0; file < 3; ++file) {
        std::string text;
        for (int year = 1900 + file; year < 1945; year += 3)
            text += game_text("Ann", "Bo", std::to_string(year), "1. e4 *");
        home.import(text, std::to_string(file) + ".pgn");
    }
    CHECK(volumes_in(home).size() == 3);
    Library games = home.library();
    for (std::size_t first = 0; first < 45; first += 5)
        CHECK(to_string(games.find({}, first, 5).games.at(0).row.date) ==
              std::to_string(1944 - first));
}

TEST_CASE("An import stops at the library's limit, and names it", "[threads]") {
    HomeFixture home{.limits = {.most_games = 3}};
    CHECK(home.import(four_games()).games == 3);
    CHECK_THAT(home.told, has("limit of 3 games"));
}

TEST_CASE("The library works where its cache cannot be written", "[threads]") {
    HomeFixture home;
    home.folders.cache = home.file_with("a file, not a folder", "cache");
    CHECK(home.import(four_games()).games == 4);
    CHECK(count_in(home) == 4);
}

} // namespace

} // namespace heatmate::library
