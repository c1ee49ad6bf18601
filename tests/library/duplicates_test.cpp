#include "library/library.hpp"
#include "notation/pgn/editing.hpp"
#include "notation/pgn/game_record.hpp"
#include "rules/legality.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/home_fixture.hpp"
#include "support/pgn.hpp"

#include <map>
#include <set>

namespace heatmate::library {
namespace {

const std::string ann_and_bo = R"([White "Ann"] [Black "Bo"] [Date "2024.03.09"] )";

std::vector<PgnGame> all_games_in(const HomeFixture& home) {
    std::vector<PgnGame> games;
    GameReader reader;
    for (const FoundGame& found : home.library().find({}, 0, all_games).games)
        games.push_back(*reader.read(found));
    return games;
}

/// How many games two records make, which is the same in either order.
std::size_t games_made_by(const std::string& one, const std::string& other) {
    HomeFixture home;
    HomeFixture backwards;
    const ImportReport second = (home.import(one, "1.pgn"), home.import(other, "2.pgn"));
    backwards.import(other + "\n\n" + one);
    const std::size_t count = all_games_in(home).size();
    CHECK(all_games_in(backwards).size() == count);
    CHECK(second.games + 1 == static_cast<std::int64_t>(count));
    CHECK(second.games + second.duplicates == 1);
    return count;
}

TEST_CASE("Two records are one game unless something that both have tells them apart") {
    const auto [one, other, games] = GENERATE(table<std::string, std::string, std::size_t>({
        {R"([Event "Rated Blitz game"])", R"([Event "rated blitz game"])", 1},
        {"", R"([Opening "Open Game"] [ECO "C20"] [Annotator "Cy"] [Round "3"])", 1},
        {R"([Opening "Open Game"])", R"([Opening "King's Pawn Game"])", 1},
        {R"([Round "-"] [TimeControl "600"])", R"([Round "2"] [TimeControl "600+0"])", 1},
        {R"([Site "lichess.org"])", R"([Site "https://lichess.org/AbCd1234"])", 1},
        {R"([Round "1"])", R"([Round "2"])", 2},
        {R"([UTCTime "10:00:00"])", R"([UTCTime "10:05:00"])", 2},
        {R"([ChapterName "One"])", R"([ChapterName "Two"])", 2},
        {R"([GameId "AbCd1234"])", R"([GameId "abcd1234"])", 2},
        {R"([Site "https://lichess.org/AbCd1234"])", R"([Site "https://lichess.org/EfGh5678"])", 2},
        {R"([Link "https://www.chess.com/game/live/7"])",
         R"([Link "https://www.chess.com/game/daily/7"])", 2},
    }));
    CAPTURE(one, other);
    CHECK(games_made_by(ann_and_bo + one + " 1. e4 e5 1-0", ann_and_bo + other + " 1. e4 e5 1-0") ==
          games);
}

TEST_CASE("A site's id makes two records one game, whatever else has changed") {
    const auto [one, other] = GENERATE(table<std::string, std::string>({
        {R"([Site "https://lichess.org/AbCd1234"])", R"([GameId "AbCd1234"])"},
        {R"([Site "https://lichess.org/study/abcdefgh/11111111"])",
         R"([ChapterURL "https://lichess.org/study/abcdefgh/11111111"])"},
        {R"([Site "http://lichess.org/AbCd1234/black#3"])",
         R"([Site "https://lichess.org/AbCd1234"])"},
        {R"([Site "Chess.com"] [Link "https://www.chess.com/game/live/7"])",
         R"([Link "https://www.chess.com/live/game/7?tab=review"])"},
    }));
    CHECK(games_made_by(one + R"([Event "A"] [White "Ann"] 1. e4 *)",
                        other + R"([Event "B"] [White "Ann2"] 1. e4 e5 0-1)") == 1);
}

TEST_CASE("Without an id, the players, the date, the moves, the result and the clocks decide") {
    CHECK(games_made_by(ann_and_bo + "1. e4 *", ann_and_bo + "1. e4 e5 2. Nf3 1-0") == 1);
    CHECK(games_made_by(ann_and_bo + "1. e4 0-1", ann_and_bo + "1. e4 e5 2. Nf3 0-1") == 2);
    CHECK(games_made_by(ann_and_bo + "1. d4 *", ann_and_bo + "1. e4 e5 2. Nf3 1-0") == 2);
    CHECK(games_made_by(ann_and_bo + "1. e4 1-0", ann_and_bo + "1. e4 0-1") == 2);
    CHECK(games_made_by(ann_and_bo + "1. e4 {[%clk 0:01:00]} 1-0",
                        ann_and_bo + "1. e4 {[%clk 0:00:57]} 1-0") == 2);
    CHECK(games_made_by("1. e4 *", "1. e4 e5 *") == 2);
    CHECK(games_made_by(game_text("Réti, Richard", "Bo", "1924", "1. Nf3 1-0"),
                        game_text("Richard Reti", "bo", "1924", "1. Nf3 1-0")) == 1);
    CHECK(games_made_by(game_text("Ann", "Bo", "1924", "1. Nf3 1-0"),
                        game_text("Bo", "Ann", "1924", "1. Nf3 1-0")) == 2);
    CHECK(games_made_by(R"([GameId "1"] [White "Ann"] 1. e4 *)",
                        R"([GameId "1"] [White "Bo"] 1. d4 *)") == 2);
}

TEST_CASE("A game has all that either copy adds, and nothing twice") {
    HomeFixture home;
    home.import(ann_and_bo +
                R"([Opening "Bongcloud"] 1. e4 {[%clk 0:10:00]} e5 (1... c5 {Sharp}) *)");
    const ImportReport report = home.import(
        ann_and_bo + R"([ECO "C20"] [Round "1"] {Intro} 1. e4! {[%eval 0.2] [%clk 0:10:00] Good} e5
                        (1... c5 2. Nf3) (1... e6) 2. Ke2 0-1)",
        "later.pgn");
    CHECK(script_line_for(report) == "Imported: 0 games, 1 duplicates, 0 refused");
    CHECK(report.merged == 1);
    const PgnGame game = all_games_in(home).at(0);
    CHECK(movetext_of(game) == "{ Intro } 1. e4 $1 { [%eval 0.2] [%clk 0:10:00] Good } 1... e5 "
                               "( 1... c5 { Sharp } 2. Nf3 ) ( 1... e6 ) 2. Ke2 0-1");
    CHECK(tag_value(game.tags, "Opening") + tag_value(game.tags, "Round") == "Bongcloud1");
    CHECK(home.library()
              .find({.words = {"bongcloud"}, .result = GameResult::black_won}, 0, 0)
              .count == 1);
    CHECK(home.library().find({.result = GameResult::unfinished}, 0, 0).count == 0);
}

TEST_CASE("A game that was played here and its review are one, and two played alike are two") {
    const HomeFixture home;
    for (int round = 0; round < 2; ++round)
        home.run({"play"}, "f3\ne5\ng4\nQh4\n");
    const std::string reviewed = (home.scratch.path() / "reviewed.pgn").string();
    home.run({"review", game_files_in(home.folders.games).at(0).string(), "--time", "0.01",
              "--output", reviewed});
    CHECK_THAT(home.run({"import", reviewed}).out, has("Imported: 0 games, 1 duplicates"));
    CHECK_THAT(home.run({"explore"}).out, has("Explore: f3 2 +0 =0 -2"));
    CHECK_THAT(home.run({"find", "--output", "-"}).out, has("Blunder."));
}

TEST_CASE("A study of a game does not keep that game from being imported") {
    HomeFixture home;
    const std::string game = ann_and_bo + "1. e4 e5 1-0";
    home.run({"study", home.file_with(game).string()}, "note An old favourite\n");
    CHECK(home.import(game).games == 1);
}

TEST_CASE("An export that comes again is not stored again, and stays while any import has it") {
    HomeFixture home;
    home.import(four_games(), "january.pgn");
    home.import(four_games(), "february.pgn");
    CHECK(game_files_in(home.folders.library()).size() == 1);
    const auto stored = home.folders.library() / "january.pgn";
    write_file(stored, replace_all(contents_of(stored), "1. d4", "1. d4 {By hand}"));
    CHECK(*forget_import(home.folders, "january.pgn") == 0);
    CHECK(all_games_in(home).size() == 4);
    CHECK(*forget_import(home.folders, "february.pgn") == 4);
}

/// One of the forms in which a game may come, and the note that only this form has, if any.
std::pair<std::string, std::string> some_form_of(PgnGame game, Random& random) {
    const std::string name = tag_value(game.tags, "Black");
    if (random.below(3) == 0) {
        game.main_line.moves.resize(1 + random.below(game.main_line.moves.size() - 1));
        game.result = GameResult::unfinished;
    }
    if (random.below(2) == 0)
        set_tag(game.tags, "Event", "rated blitz game");
    if (random.below(3) == 0)
        set_tag(game.tags, "Opening", "Some Opening");
    if (random.below(3) == 0)
        remove_tag(game.tags, "Site");
    if (random.below(2) == 0)
        return {to_pgn(game), ""};
    const std::string note = name + "-note-" + std::to_string(random.below(1000)) + ".";
    Cursor cursor(game);
    cursor.go_to(random.below(game.main_line.moves.size()));
    cursor.play(random.pick(legal_moves(cursor.board())));
    add_comment(cursor, note);
    return {to_pgn(cursor.game()), note};
}

TEST_CASE("Any imports of any forms, with any taken out, give each game once with all its notes") {
    Random random(Seed{GENERATE(1U, 2U, 3U, 4U, 5U, 6U)});
    std::vector<PgnGame> games;
    for (int number = 0; number < 6; ++number) {
        PgnGame& game = games.emplace_back(record_of(random_game(random, 6)));
        game.result = GameResult::drawn;
        game.tags = {{"White", "Ann"},
                     {"Black", "B" + std::to_string(number)},
                     {"Date", "2024.03.09"},
                     {"Event", "Rated Blitz game"}};
        if (number % 2 == 0)
            set_tag(game.tags, "Site", "https://lichess.org/AbCd123" + std::to_string(number));
    }
    HomeFixture home{.limits = tiny_index};
    // For each file that is imported, the notes that it gives each of its games.
    std::map<std::string, std::multimap<std::string, std::string>> imports;
    for (int step = 0; step < 14; ++step) {
        const std::string file = std::to_string(random.below(4)) + ".pgn";
        if (imports.contains(file) && random.below(2) == 0) {
            REQUIRE(forget_import(home.folders, file, home.limits));
            imports.erase(file);
        } else {
            std::string text;
            for (std::size_t count = 1 + random.below(8); count-- > 0;) {
                const PgnGame& game = random.pick(games);
                const auto [form, note] = some_form_of(game, random);
                text += form;
                imports[file].emplace(tag_value(game.tags, "Black"), note);
            }
            home.import(text, file);
        }
        if (random.below(5) == 0)
            std::filesystem::remove_all(home.folders.cache);
        std::map<std::string, std::set<std::string>> expected;
        for (const auto& [name, notes] : imports)
            for (const auto& [opponent, note] : notes)
                expected[opponent].insert({"", note});
        std::map<std::string, std::set<std::string>> found;
        for (const PgnGame& game : all_games_in(home)) {
            const auto [notes, is_new] =
                found.emplace(tag_value(game.tags, "Black"), std::set{std::string()});
            CHECK(is_new);
            for (const std::string& word : split_words(movetext_of(game)))
                if (word.find("-note-") != std::string::npos)
                    CHECK(notes->second.insert(word).second);
        }
        REQUIRE(found == expected);
        std::int64_t explored = 0;
        for (const ExplorerMove& move : home.library().explore(Board(), {}))
            explored += move.total();
        CHECK(explored == std::ssize(expected));
    }
}

} // namespace
} // namespace heatmate::library
