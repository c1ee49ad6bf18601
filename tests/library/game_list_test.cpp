#include "core/text.hpp"
#include "library/library.hpp"
#include "support/catch.hpp"
#include "support/home_fixture.hpp"
#include "support/pgn.hpp"

#include <future>

namespace heatmate::library {
namespace {

const std::vector<std::string> ann{"Ann"};

/// Five games, from the oldest to the newest. The last has no date, and Ann is not in it.
const std::string rated_games =
    R"([White "Ann"] [Black "Émile"] [Date "2024.01.01"] [WhiteElo "1500"] [BlackElo "1700"]
       [TimeControl "600"] 1. e4 c5 1-0
       [White "dora"] [Black "Ann"] [Date "2024.01.02"] [WhiteElo "900"] [BlackElo "1510"]
       [TimeControl "60"] 1. d4 d5 1-0
       [White "Ann"] [Black "Fay"] [Date "2024.01.03"] [BlackElo "?"] 1. c4 *
       [White "Cy"] [Black "Ann"] [Date "2024.01.04"] [WhiteElo "1700"] [TimeControl "180"]
       1. e4 e5 1/2-1/2
       [White "Bo"] [Black "Gus"] [WhiteElo "2500"] [BlackElo "1000"] 0-1)";

GameList list_for(const HomeFixture& home, const std::string& words, GameOrder order = {},
                  const Accuracies& accuracies = {}) {
    Query query;
    REQUIRE_FALSE(add_words(query, words, ann, Date{2024'01'04}));
    return home.library().list(query, order, ann, accuracies);
}

/// The opponent in each row, with "+" if the row has a study and "#" if it is one.
std::string opponents_in(const GameList& list) {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < list.size(); ++index) {
        const GameRow row = list.at(index);
        names.push_back(row.found.name(opposite(row.my_side.value_or(Color::white))) +
                        (row.study.empty() ? "" : "+") +
                        (row.found.game_folder == GameFolder::studies ? "#" : ""));
    }
    return join(names, " ");
}

std::filesystem::path store_in(const std::filesystem::path& folder, const std::string& name,
                               const std::string& pgn) {
    std::filesystem::create_directories(folder);
    write_file(folder / name, pgn);
    return folder / name;
}

const std::string against_bot = R"([White "heatmap"] [Black "Player"] [Date "2024.01.04"]
    [HeatmateFormat "1"] [HeatmateWhite "heatmap"] [HeatmateBlack "human"] 1. f3 e5 2. g4 Qh4# 0-1)";

TEST_CASE(
    "A list sorts by each column from my side, with unknown values last and ties newest first") {
    using enum GameColumn;
    HomeFixture home{.limits = GENERATE(IndexLimits(), tiny_index)};
    home.import(rated_games);
    const Accuracies accuracies{{main_line_hash_of(*parse_first_game("1. e4 c5 *")), {80.0, 10.0}},
                                {main_line_hash_of(*parse_first_game("1. d4 d5 *")), {99.0, 60.0}},
                                {main_line_hash_of(*parse_first_game("1. e4 e5 *")), {70.0, {}}}};
    for (const auto& [column, ascending, descending] :
         {std::tuple(date, "Émile dora Fay Cy Gus", "Cy Fay dora Émile Gus"),
          {opponent, "Cy dora Émile Fay Gus", "Gus Fay Émile dora Cy"},
          {rating, "dora Gus Cy Émile Fay", "Cy Émile Gus dora Fay"},
          {result, "dora Gus Cy Émile Fay", "Émile Cy dora Gus Fay"},
          {speed, "dora Cy Émile Fay Gus", "Émile Cy dora Fay Gus"},
          {opening, "Fay Émile Cy dora Gus", "dora Cy Émile Fay Gus"},
          {accuracy, "dora Émile Cy Fay Gus", "Émile dora Cy Fay Gus"}}) {
        CHECK(opponents_in(list_for(home, "", {column, SortDirection::ascending}, accuracies)) ==
              ascending);
        CHECK(opponents_in(list_for(home, "", {column, SortDirection::descending}, accuracies)) ==
              descending);
    }
}

TEST_CASE("A row has my side, both ratings, the speed and my accuracy") {
    HomeFixture home;
    home.import(rated_games);
    const GameList list = list_for(
        home, "dora", {}, {{main_line_hash_of(*parse_first_game("1. d4 d5 *")), {99.0, 60.0}}});
    const GameRow row = list.at(0);
    CHECK(row.my_side == Color::black);
    CHECK(row.ratings[Color::white] == Rating{900});
    CHECK(row.ratings[Color::black] == Rating{1510});
    CHECK(name_of(row.speed.value()) == "bullet");
    CHECK(row.accuracy == 60.0);
    CHECK(list.at(1).found.path.empty());
    CHECK_FALSE(list_for(home, "fay").at(0).ratings[Color::black]);
}

TEST_CASE("Every keyword is found by its name") {
    for (int number = 0; number < keyword_count; ++number) {
        const auto keyword = static_cast<GameKeyword>(number);
        CHECK(keyword_named(split_words(name_of(keyword)).at(0)) == keyword);
    }
}

TEST_CASE("A game and its study are one row, which either can match") {
    HomeFixture home{.limits = GENERATE(IndexLimits(), tiny_index)};
    home.import(rated_games);
    const std::string tags = R"([White "Ann"] [Black "Émile"] [Date "2024.01.01"] )";
    const auto study = store_in(home.folders.studies(), "a.pgn",
                                tags + R"([Event "Homework"] 1. e4 {Good} (1. d4) c5 1-0)");
    CHECK(opponents_in(list_for(home, "")) == "Cy Fay dora Émile+ Gus");
    CHECK(opponents_in(list_for(home, "homework")) == "Émile+");
    CHECK(list_for(home, "studies").at(0).study == study);

    SECTION("but an earlier study of the same game has its own row") {
        const auto earlier = store_in(home.folders.studies(), "b.pgn", tags + "1. e4 c5 1-0");
        last_write_time(earlier, last_write_time(study) - std::chrono::hours(1));
        const GameList list = list_for(home, "studies", {GameColumn::speed});
        CHECK(opponents_in(list) == "Émile+ Émile#");
        CHECK(list.at(0).study == study);
        CHECK_THAT(caption_of(list.at(1).found, 80), has("(study)"));
    }
    SECTION("but not once the study's main line is another") {
        write_file(study, tags + "1. e4 c6 1-0");
        CHECK(opponents_in(list_for(home, "studies")) == "Émile#");
    }
    SECTION("but not if the study's file has other games too") {
        write_file(study, tags + "1. e4 c5 1-0\n\n" + tags + "1. a3 1-0");
        CHECK(opponents_in(list_for(home, "studies")) == "Émile# Émile#");
    }
}

TEST_CASE("Of two games with the same moves, a study belongs to the one with its round") {
    HomeFixture home;
    const auto game_of_round = [](const std::string& round) {
        return "[Round \"" + round + "\"] " + game_text("Ann", "Bo", "2024.01.01", "1. e4 1-0");
    };
    home.import(game_of_round("1") + game_of_round("2"));
    const std::string round = GENERATE("1", "2");
    store_in(home.folders.studies(), "a.pgn", game_of_round(round));
    CHECK(tag_value(GameReader().read(list_for(home, "studies").at(0).found)->tags, "Round") ==
          round);
}

TEST_CASE(
    "Words choose played, imported and unfinished games and studies, and half a word will do") {
    HomeFixture home{.limits = GENERATE(IndexLimits(), tiny_index)};
    home.import(rated_games);
    store_in(home.folders.games, "a.pgn", against_bot);
    store_in(home.folders.studies(), "a.pgn", R"([Black "Zoe"] [Date "2000"] 1. h4 *)");
    for (const auto& [words, opponents] : {std::pair("played", "heatmap"),
                                           {"imported", "Cy Fay dora Émile Gus"},
                                           {"studies", "Zoe#"},
                                           {"played and studies", "heatmap Zoe#"},
                                           {"unfinished", "Fay"},
                                           {"unfinished studies", "Zoe#"},
                                           {"stud", "Zoe#"},
                                           {"unfin", "Fay"},
                                           {"my los", "dora"},
                                           {"my losses wit", "dora"},
                                           {"imported as bla", "Cy dora"},
                                           {"bli", "Cy"},
                                           {"yest", "Fay"},
                                           {"imported last", "Cy Fay dora Émile"},
                                           {"imported last 2 ", "Cy Fay dora Émile"},
                                           {"imported last 2 da", "Cy Fay"},
                                           {"200", "Zoe#"},
                                           {"stud ", ""},
                                           {"stud zoe", ""}}) {
        CAPTURE(words);
        CHECK(opponents_in(list_for(home, words)) == opponents);
    }
}

TEST_CASE("A word that is part of a name is not completed") {
    HomeFixture home;
    home.import(rated_games + "\n\n" + game_text("Ann", "Dragan", "2020", "1. e4 1-0"));
    CHECK(opponents_in(list_for(home, "dra")) == "Dragan");
    CHECK(opponents_in(list_for(home, "draw")) == "Cy");
}

TEST_CASE("A list outlives its library and its files, and threads can read it at once",
          "[threads]") {
    HomeFixture home;
    home.import(rated_games);
    const GameList list = list_for(home, "");
    std::filesystem::remove_all(home.folders.cache);
    auto other = std::async(std::launch::async, [list] { return opponents_in(list); });
    CHECK(opponents_in(list) == "Cy Fay dora Émile Gus");
    CHECK(other.get() == "Cy Fay dora Émile Gus");
}

TEST_CASE("A list that is stopped is empty, and the next one is whole") {
    HomeFixture home;
    home.import(rated_games);
    Library library = home.library();
    std::stop_source stop;
    stop.request_stop();
    CHECK(library.list({}, {}, ann, {}, stop.get_token()).size() == 0);
    CHECK(library.list({}, {}, ann, {}).size() == 5);
}

TEST_CASE("My record counts my finished games by colour, and no study") {
    HomeFixture home;
    home.import(rated_games);
    store_in(home.folders.games, "a.pgn", against_bot);
    store_in(home.folders.studies(), "a.pgn", game_text("Ann", "Zoe", "2024", "1. h4 0-1"));
    const auto record_for = [&](const Query& query, Color side) {
        const TrackRecord record = home.library().my_record(query, ann)[side];
        return std::vector{record.wins, record.draws, record.losses};
    };
    CHECK(record_for({}, Color::white) == std::vector{1, 0, 0});
    CHECK(record_for({}, Color::black) == std::vector{1, 1, 1});
    CHECK(record_for({.words = {"dora"}}, Color::black) == std::vector{0, 0, 1});
}

TEST_CASE(
    "My latest rating is the median of ten games, which are bullet only if there is no other") {
    HomeFixture home;
    const auto rated = [](int year, int rating, const std::string& seconds) {
        return "[BlackElo \"" + std::to_string(rating) + R"("] [WhiteElo "2800"] [TimeControl ")" +
               seconds + "\"] " + game_text("Bo", "Ann", std::to_string(year), "1. e4 1-0");
    };
    CHECK_FALSE(home.library().my_latest_rating(ann));
    home.import(rated(2030, 700, "60"));
    CHECK(home.library().my_latest_rating(ann) == Rating{700});
    std::string games;
    for (int year = 2000; year < 2020; ++year)
        games += rated(year, year - 1000, "600");
    home.import(games, "rapid.pgn");
    CHECK(home.library().my_latest_rating(ann) == Rating{1015});
    CHECK_FALSE(home.library().my_latest_rating({"Cy"}));
}

TEST_CASE("Pasted games are imported, and forgotten by the name that they were given") {
    const HomeFixture home;
    std::string told;
    const ImportReport report = import_games(
        home.folders, {ImportSource::of_text("pasted text", four_games() + "1. Ke2 *", {})}, {},
        [&](const std::string& message) { told += message; });
    CHECK(script_line_for(report) == "Imported: 4 games, 0 duplicates, 1 refused");
    CHECK_THAT(told, has("pasted text"));
    CHECK(*forget_import(home.folders, "pasted text") == 4);
}

} // namespace
} // namespace heatmate::library
