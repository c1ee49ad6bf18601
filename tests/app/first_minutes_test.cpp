#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/home_fixture.hpp"
#include "support/screen_fixture.hpp"
#include "support/session_fixture.hpp"

namespace heatmate::app {

namespace {

using namespace std::chrono_literals;

SessionConfig at_a_terminal(const DataPaths& folders = {}) {
    return {.folders = folders, .is_watched = true, .has_keyboard = true};
}

TEST_CASE("A person's own words get the thing, or a pointer to it") {
    for (const TsvRow& row : read_table("phrases.tsv")) {
        CAPTURE(row[0]);
        SessionFixture session(plan_of("human", "human", game_of("e4 d5 exd5 Qxd5")));
        session.settle();
        CHECK_THAT(session.type({row[0]}), has(row[1]));
    }
}

TEST_CASE("Own words leave a person's text alone, and work at the menu too") {
    SessionFixture session;
    CHECK_THAT(session.type({"a", "e4", "note who is winning, undo it", "notes"}),
               has("Note: who is winning, undo it"));
    CHECK_THAT(session.type({"done", "7", "1", "Ahead Of Time"}), has("Ahead Of Time"));
    CHECK_THAT(session.type({"back", GENERATE("play", "let's play", "I want to play chess")}),
               has("Your opponent"));
    CHECK_THAT(session.type({"about 800", "whichever", "I give up", "yes"}),
               has("800") && has("Result: 0-1 (resignation)"));
}

TEST_CASE("A move among own words keeps its capitals") {
    SessionFixture session(plan_of("human", "human", game_of("d4 e6 Bd2 Bb4 Nc3 Bxc3")));
    CHECK_THAT(session.type("play Bxc3"), has("White plays Bxc3"));
}

TEST_CASE("Help fits the moment, and is there at any question") {
    SessionFixture session;
    CHECK_THAT(session.type({"2", "help"}),
               has("If in doubt, begin with 1") && has("Enter alone means Heatmap bot"));
    CHECK_THAT(session.type({"r", "w", "help"}),
               has("  hint ") && !has("  rematch ") && !has("  heatmap "));
    CHECK_THAT(session.type({"e4", "back", "help"}), has("  goto end ") && !has("  hint "));
    CHECK_THAT(session.type("d4"), has("type end and then undo"));
}

TEST_CASE("Again repeats what was last said, at a question too") {
    SessionFixture session(GoToMenu{}, {.settings = {.style = DisplayStyle::speech}});
    const std::string colours = session.type({"2", "r"});
    CHECK(colours.ends_with(session.type("again")));
    session.type("w");
    const std::string moves = session.type("e4");
    CHECK(session.type("again") == moves);
    CHECK(session.type("say that again") == moves);
}

TEST_CASE("By ear a game that goes on tells its last move, and no sign is left to be lost") {
    SessionFixture session(plan_of("human", "human", game_of("e4 e5 Qh5 Nc6 Qxe5 Nxe5")),
                           {.settings = {.style = DisplayStyle::speech}});
    CHECK_THAT(session.settle(), has("The last move was Black knight from c6 takes queen on e5."));
    CHECK_THAT(session.type({"Who is winning?", "eval"}),
               has("Black is winning, by ") && has(" for Black") && !has(" -"));
    CHECK(session.board_state().score);
}

TEST_CASE("The first games say how to move, and leaving says that the game is saved") {
    const HomeFixture home;
    for (int game = 0; game < 4; ++game) {
        SessionFixture session(plan_of("human", "human"), at_a_terminal(home.folders));
        CHECK((session.settle().find("wN is a white knight") != std::string::npos) == (game < 3));
        CHECK_THAT(session.type({"e4", "quit"}), has("The game is saved."));
    }
    CHECK_THAT(SessionFixture(plan_of("human", "human")).type({"e4", "quit"}),
               !has("saved") && !has("white knight"));
}

TEST_CASE("A setting hides the score at a terminal, and the command still shows it") {
    SessionConfig config = at_a_terminal();
    config.settings.score = OnOff::off;
    SessionFixture session(plan_of("human", "human"), config);
    CHECK_THAT(session.type("e4"), has("White plays e4\n"));
    CHECK_THAT(session.type({"score", "e5"}), has("Black plays e5 ("));
    CHECK_THAT(SessionFixture(plan_of("human", "human"), {.settings = config.settings}).type("e4"),
               has("White plays e4 ("));
}

TEST_CASE("Two people can give their names, and pause their clock") {
    SessionFixture session(plan_of("human", "human", Game(Board(), TimeControl{60s, 0s})));
    session.type({"names Ann Lee, Bo", "e4", "pause"});
    CHECK_THAT(session.let_pass(10min), !has("Result"));
    session.type("go");
    session.let_pass(20s);
    CHECK(session.board_state().players[Color::black].clock == 40s);
    session.type("rematch");
    CHECK(session.board_state().players[Color::black].name == "Ann Lee");
}

TEST_CASE("The button and the key for resigning ask first") {
    ScreenFixture desk(plan_of("human", "human"), {80, 24}, on_full_screen());
    GENERATE(true, false) ? desk.click("Resign")
                          : desk.give(views::KeyPress{views::KeyPress::Code::control, U'g'});
    CHECK_THAT(desk.text(), has("Resign this game?"));
    desk.click("No");
    CHECK_THAT(desk.text(), has("White to move") && !has("Resign this game?"));
}

TEST_CASE("In a small window a typed review keeps the moves in sight, and a click goes on "
          "with the tour") {
    SessionConfig config = on_full_screen();
    config.is_watched = true;
    ScreenFixture desk(plan_of("human", "human", game_of("e4 e5 Bc4 Nc6 Nc3 h6 Qh5 Nf6 Qxf7#")),
                       {80, 24}, config);
    desk.type("analyse");
    desk.click("Next");
    CHECK_THAT(desk.text(), has("1.  e4") && has("5.  Qxf7#") && has("is a blunder"));
    desk.click("Bc4");
    CHECK(desk.session().scene().board_state->sheet.shown == 3);
    CHECK_THAT(desk.text(), has("retry, or back"));
}

} // namespace

} // namespace heatmate::app
