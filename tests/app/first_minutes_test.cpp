#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/desk.hpp"
#include "support/home.hpp"
#include "support/sitting.hpp"

namespace heatmate::app {

namespace {

using namespace std::chrono_literals;

Surroundings at_a_terminal(const Folders& folders = {}) {
    return {.folders = folders, .is_watched = true, .has_keyboard = true};
}

TEST_CASE("A person's own words get the thing, or a pointer to it") {
    for (const Row& row : read_table("phrases.tsv")) {
        CAPTURE(row[0]);
        Sitting sitting(plan_of("human", "human", game_of("e4 d5 exd5 Qxd5")));
        sitting.settle();
        CHECK_THAT(sitting.type({row[0]}), has(row[1]));
    }
}

TEST_CASE("Own words leave a person's text alone, and work at the menu too") {
    Sitting sitting;
    CHECK_THAT(sitting.type({"a", "e4", "note who is winning, undo it", "notes"}),
               has("Note: who is winning, undo it"));
    CHECK_THAT(sitting.type({"done", "7", "1", "Ahead Of Time"}), has("Ahead Of Time"));
    CHECK_THAT(sitting.type({"back", GENERATE("play", "let's play", "I want to play chess")}),
               has("Your opponent"));
    CHECK_THAT(sitting.type({"about 800", "whichever", "I give up", "yes"}),
               has("800") && has("Result: 0-1 (resignation)"));
}

TEST_CASE("A move among own words keeps its capitals") {
    Sitting sitting(plan_of("human", "human", game_of("d4 e6 Bd2 Bb4 Nc3 Bxc3")));
    CHECK_THAT(sitting.type("play Bxc3"), has("White plays Bxc3"));
}

TEST_CASE("Help fits the moment, and is there at any question") {
    Sitting sitting;
    CHECK_THAT(sitting.type({"2", "help"}),
               has("If in doubt, begin with 1") && has("Enter alone means Heatmap bot"));
    CHECK_THAT(sitting.type({"r", "w", "help"}),
               has("  hint ") && !has("  rematch ") && !has("  heatmap "));
    CHECK_THAT(sitting.type({"e4", "back", "help"}), has("  end ") && !has("  hint "));
    CHECK_THAT(sitting.type("d4"), has("type end and then undo"));
}

TEST_CASE("Again repeats what was last said, at a question too") {
    Sitting sitting(ToMenu{}, {.settings = {.style = Style::speech}});
    const std::string colours = sitting.type({"2", "r"});
    CHECK(colours.ends_with(sitting.type("again")));
    sitting.type("w");
    const std::string moves = sitting.type("e4");
    CHECK(sitting.type("again") == moves);
    CHECK(sitting.type("say that again") == moves);
}

TEST_CASE("By ear a game that goes on tells its last move, and no sign is left to be lost") {
    Sitting sitting(plan_of("human", "human", game_of("e4 e5 Qh5 Nc6 Qxe5 Nxe5")),
                    {.settings = {.style = Style::speech}});
    CHECK_THAT(sitting.settle(), has("The last move was Black knight from c6 takes queen on e5."));
    CHECK_THAT(sitting.type({"Who is winning?", "eval"}),
               has("Black is winning, by ") && has(" for Black") && !has(" -"));
    CHECK(sitting.picture().score);
}

TEST_CASE("The first games say how to move, and leaving says that the game is saved") {
    const Home home;
    for (int game = 0; game < 4; ++game) {
        Sitting sitting(plan_of("human", "human"), at_a_terminal(home.folders));
        CHECK((sitting.settle().find("wN is a white knight") != std::string::npos) == (game < 3));
        CHECK_THAT(sitting.type({"e4", "quit"}), has("The game is saved."));
    }
    CHECK_THAT(Sitting(plan_of("human", "human")).type({"e4", "quit"}),
               !has("saved") && !has("white knight"));
}

TEST_CASE("A setting hides the score at a terminal, and the command still shows it") {
    Surroundings surroundings = at_a_terminal();
    surroundings.settings.score = Switch::off;
    Sitting sitting(plan_of("human", "human"), surroundings);
    CHECK_THAT(sitting.type("e4"), has("White plays e4\n"));
    CHECK_THAT(sitting.type({"score", "e5"}), has("Black plays e5 ("));
    CHECK_THAT(Sitting(plan_of("human", "human"), {.settings = surroundings.settings}).type("e4"),
               has("White plays e4 ("));
}

TEST_CASE("Two people can give their names, and pause their clock") {
    Sitting sitting(plan_of("human", "human", Game(Board(), TimeControl{60s, 0s})));
    sitting.type({"names Ann Lee, Bo", "e4", "pause"});
    CHECK_THAT(sitting.let_pass(10min), !has("Result"));
    sitting.type("go");
    sitting.let_pass(20s);
    CHECK(sitting.picture().seats[Color::black].clock == 40s);
    sitting.type("rematch");
    CHECK(sitting.picture().seats[Color::black].name == "Ann Lee");
}

TEST_CASE("The button and the key for resigning ask first") {
    Desk desk(plan_of("human", "human"), {80, 24}, on_full_screen());
    GENERATE(true, false) ? desk.click("Resign")
                          : desk.give(views::Key{views::Key::Code::control, U'g'});
    CHECK_THAT(desk.text(), has("Resign this game?"));
    desk.click("No");
    CHECK_THAT(desk.text(), has("White to move >"));
}

TEST_CASE("In a small window a review keeps its accuracy and moves in sight, and a click goes on "
          "with the tour") {
    Surroundings surroundings = on_full_screen();
    surroundings.is_watched = true;
    Desk desk(plan_of("human", "human", game_of("e4 e5 Bc4 Nc6 Nc3 h6 Qh5 Nf6 Qxf7#")), {80, 24},
              surroundings);
    desk.type("review");
    desk.click("Next");
    CHECK_THAT(desk.text(), has("% accurate") && has("1.  e4") && has("5.  Qxf7#") &&
                                has("?? played Nf6 () better"));
    desk.click("Bc4");
    CHECK(desk.session().scene().picture->sheet.shown == 3);
    CHECK_THAT(desk.text(), has("retry, or back"));
}

} // namespace

} // namespace heatmate::app
