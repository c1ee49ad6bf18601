#include "support/catch.hpp"
#include "support/desk.hpp"
#include "support/home.hpp"
#include "support/sitting.hpp"

namespace heatmate::app {

namespace {

TEST_CASE("From the menu one imports games, searches them by words, and opens one in the study") {
    const Home home;
    Sitting sitting(ToMenu{}, {.folders = home.folders});
    CHECK_THAT(sitting.type("g"), has("Found: 0 games") && has("type import"));
    CHECK_THAT(sitting.type("import missing.pgn"), has("missing.pgn"));
    CHECK_THAT(sitting.type(
                   {"import " + home.file_with(replace_all(four_games(), "ann", "Ann")).string()}),
               has("Imported: 4 games, 0 duplicates, 0 refused"));
    CHECK_THAT(sitting.session().scene().prompt, has("Ann plays in nearly every game"));
    CHECK_THAT(sitting.type({"yes", "my losses as black"}),
               has("Found: 1 games") && has("Cy - Ann"));
    sitting.type({"1", "end"});
    CHECK(sitting.picture().bottom == Color::black);
    CHECK(sitting.picture().checked_king == "e8"_sq);
    CHECK_THAT(sitting.type("done"), has("Cy - Ann"));
    CHECK_THAT(sitting.type("back"), has("Player vs Player"));
}

TEST_CASE("The archive takes words too, and reviews what they find") {
    Home home;
    home.import(four_games());
    Sitting sitting(ToMenu{}, {.folders = home.folders});
    CHECK_THAT(sitting.type({"6", "lost.pgn"}), has("Cannot"));
    CHECK_THAT(sitting.type({"cy 2024", "1"}), has("Found: 1 games") && has("Accuracy: "));
}

TEST_CASE("Games played here and studies are found, and a position opens where it is reached") {
    const Home home;
    Sitting sitting(ToMenu{}, {.folders = home.folders});
    sitting.type({"1", "e4", "e5", "Nf3", "resign", "a", "e4 e5 d4", "done"});
    const std::string fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    CHECK_THAT(sitting.type({"g", fen}), has("Found: 2 games"));
    for (const char* hit : {"1", "2"})
        CHECK_THAT(sitting.type({hit, "fen", "explore", "done"}),
                   has("FEN: " + fen) && has("Explore: Nf3 1 +1 =0 -0\n") && !has("Explore: d4"));
    CHECK_THAT(sitting.type({"back", "find " + fen}), has("Found: 2 games"));
    CHECK_THAT(sitting.type("sicilian since"), has("needs a date"));
}

TEST_CASE("The explorer's panel follows the cursor, and a click plays its move") {
    Home home;
    home.import(four_games());
    Surroundings surroundings = on_full_screen();
    surroundings.folders = home.folders;
    surroundings.settings.me = {"Ann"};
    Desk desk(StudyPlan{}, {}, surroundings);
    desk.click("Games");
    CHECK_THAT(desk.text(), has("e4            2  50%   0%  50%"));
    desk.click("black");
    CHECK_THAT(desk.text(), has("e4            1 100%"));
    desk.click("d4      ");
    CHECK_THAT(desk.text(), has("d5            1   0% 100%"));
}

TEST_CASE("Insights review each game once, say when they are too few, and open their examples") {
    Home home;
    std::string games;
    for (const std::string last_move : {"a6", "d6", "h6"})
        games += game_text("Bo", "Ann", "2024.03.09",
                           "1. e4 e5 2. Nf3 Qh4 3. Nxh4 " + last_move + " 1-0");
    home.import(games);
    CHECK_THAT(Sitting(ToInsights{}, {.folders = home.folders}).settle(),
               has("Insights: 0 games\n") && has("--me NAME"));

    const Surroundings mine{.settings = {.me = {"ann"}}, .folders = home.folders};
    CHECK_THAT(Sitting(ToInsights{2}, mine).settle(),
               has("Reviewing 2 new games") && has("Insights: 2 games\n") && has("too few games"));
    Sitting sitting(ToInsights{}, mine);
    CHECK_THAT(sitting.settle(), has("Reviewing 1 new game,") &&
                                     has("Leaving pieces to be taken: 3 times") &&
                                     has("2... Qh4 against"));
    CHECK_THAT(sitting.type("1"), has("Note: Blunder."));
    CHECK(sitting.picture().last_move == Move{"d8"_sq, "h4"_sq});
    CHECK_THAT(sitting.type("done"), has("Examples from your games"));
}

} // namespace

} // namespace heatmate::app
