#include "support/catch.hpp"
#include "support/home_fixture.hpp"
#include "support/screen_fixture.hpp"
#include "support/session_fixture.hpp"

namespace heatmate::app {

namespace {

TEST_CASE("From the menu one imports games, searches them by words, and opens one in the study",
          "[threads]") {
    const HomeFixture home;
    SessionFixture session(GoToMenu{}, {.folders = home.folders});
    CHECK_THAT(session.type("g"), has("Found: 0 games") && has("type import"));
    CHECK_THAT(session.type("import missing.pgn"), has("missing.pgn"));
    CHECK_THAT(session.type(
                   {"import " + home.file_with(replace_all(four_games(), "ann", "Ann")).string()}),
               has("Imported: 4 games, 0 duplicates, 0 refused"));
    CHECK_THAT(session.session().scene().question->prompt, has("Ann plays in nearly every game"));
    CHECK_THAT(session.type({"yes", "my losses as black"}),
               has("Found: 1 games") && has("Cy - Ann"));
    session.type({"1", "end"});
    CHECK(session.board_state().bottom == Color::black);
    CHECK(session.board_state().checked_king == "e8"_sq);
    CHECK_THAT(session.type("done"), has("Cy - Ann"));
    CHECK_THAT(session.type("back"), has("Player vs Player"));
}

TEST_CASE("The archive takes words too, and reviews what they find", "[threads]") {
    HomeFixture home;
    home.import(four_games());
    SessionFixture session(GoToMenu{}, {.folders = home.folders});
    CHECK_THAT(session.type({"6", "lost.pgn"}), has("Cannot"));
    CHECK_THAT(session.type({"cy 2024", "1"}), has("Found: 1 games") && has("Accuracy: "));
}

TEST_CASE("Games played here and studies are found, and a position opens where it is reached",
          "[threads]") {
    const HomeFixture home;
    SessionFixture session(GoToMenu{}, {.folders = home.folders});
    session.type({"1", "e4", "e5", "Nf3", "resign", "a", "e4 e5 d4", "done"});
    const std::string fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    CHECK_THAT(session.type({"g", fen}), has("Found: 2 games"));
    for (const char* hit : {"1", "2"})
        CHECK_THAT(session.type({hit, "fen", "explore", "done"}),
                   has("FEN: " + fen) && has("Explore: Nf3 1 +1 =0 -0\n") && !has("Explore: d4"));
    CHECK_THAT(session.type({"back", "find " + fen}), has("Found: 2 games"));
    CHECK_THAT(session.type("sicilian since"), has("needs a date"));
}

TEST_CASE("The explorer's panel follows the cursor, and a click plays its move", "[threads]") {
    HomeFixture home;
    home.import(four_games());
    SessionConfig config = on_full_screen();
    config.folders = home.folders;
    config.settings.me = {"Ann"};
    ScreenFixture desk(StudyOptions{}, {}, config);
    desk.click("Explorer");
    desk.await("e4             2   50%   0%  50%");
    desk.click("Black]");
    desk.await("e4         1 100%");
    desk.click("d4      ");
    desk.await("d5         1   0% 100%");
    desk.click("Bo - Ann");
    CHECK_THAT(desk.text(), has("Bo - Ann   1/2-1/2"));
}

std::string three_lost_queens() {
    std::string games;
    for (const std::string last_move : {"a6", "d6", "h6"})
        games += game_text("Bo", "Ann", "2024.03.09",
                           "1. e4 e5 2. Nf3 Qh4 3. Nxh4 " + last_move + " 1-0");
    return games;
}

TEST_CASE("Insights review each game once, say when they are too few, and open their examples") {
    HomeFixture home;
    home.import(three_lost_queens());
    CHECK_THAT(SessionFixture(OpenInsights{}, {.folders = home.folders}).settle(),
               has("Insights: 0 games\n") && has("--me NAME"));

    const SessionConfig mine{.settings = {.me = {"ann"}}, .folders = home.folders};
    CHECK_THAT(SessionFixture(OpenInsights{{.count = 2}}, mine).settle(),
               has("Reviewing 2 new games") && has("Insights: 2 games\n") && has("too few games"));
    SessionFixture session(OpenInsights{}, mine);
    CHECK_THAT(session.settle(),
               has("Reviewing 1 new game,") &&
                   has("\nHabit: Qh4 3 rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - "
                       "1 2\n") &&
                   !has("Weakness:") && has("2... Qh4 against"));
    CHECK_THAT(session.type("1"), has("Note: Blunder."));
    CHECK(session.board_state().last_move == Move{"d8"_sq, "h4"_sq});
    CHECK_THAT(session.type("done"), has("Examples from your games"));
    CHECK_THAT(session.type("filter white"), has("Insights: 0 games"));
}

TEST_CASE("The older games are reviewed behind the page", "[threads]") {
    HomeFixture home;
    home.import(three_lost_queens());
    const SessionConfig mine{
        .settings = {.me = {"ann"}}, .folders = home.folders, .has_keyboard = true};
    SessionFixture session(OpenInsights{{.count = 1}}, mine);
    CHECK_THAT(session.settle(), has("Insights: 1 games"));
    const auto reviews = [&] { return platform::files_in(home.folders.cache / "reviews").size(); };
    for (int tries = 0; tries < 3000 && reviews() < 3; ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    CHECK(reviews() == 3);
}

} // namespace

} // namespace heatmate::app
