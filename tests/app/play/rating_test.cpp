#include "storage/player_rating.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/sitting.hpp"

#include <thread>

namespace heatmate::app {

namespace {

using namespace std::chrono_literals;

struct Home {
    ScratchFolder folder;
    Surroundings surroundings{.folders = {folder.path(), folder.path() / "games"}};

    std::size_t rated_games() const {
        return read_progress(surroundings.folders.progress())->size();
    }
};

/// Moves the clock on, a tenth of a second at a time, until the bot has answered.
Milliseconds time_to_answer(Sitting& sitting, const char* move) {
    sitting.session().handle(intent::Typed{move});
    Milliseconds time{};
    while (!sitting.session().awaits_person()) {
        const bool is_waiting = sitting.session().next_tick().value_or(1h) < 1min;
        time += is_waiting ? 100ms : 0ms;
        sitting.move_clock(is_waiting ? 100ms : 0ms);
        std::this_thread::yield();
    }
    return time;
}

TEST_CASE("A loss lowers the rating, and the opponent of my strength follows it") {
    const Home home;
    Sitting sitting(ToMenu{}, home.surroundings);
    CHECK_THAT(sitting.type({"2", "m", "white"}), has("Bot rated 1000"));
    CHECK_THAT(sitting.type({"a3", "h3", "Ra2", "resign"}), has("Your first rating is about 8"));
    CHECK_THAT(sitting.type({"2", "", "white"}), has("Bot rated 8"));
}

TEST_CASE("Undo or help costs a game its rating") {
    const Home home;
    Sitting sitting(plan_of("human", "level:2"), home.surroundings);
    sitting.type({"a3", "h3"});
    sitting.type(
        {"Ra2", GENERATE("hint", "threats", "eval", "people", "heatmap", "undo", "level 1")});
    sitting.type({"Rh2", "resign"});
    CHECK(home.rated_games() == 0);
}

TEST_CASE("To turn help off is no help") {
    const Home home;
    Sitting(plan_of("human", "level:2"), home.surroundings)
        .type({"a3", "h3", "Ra2", "thinking off", "resign"});
    CHECK(home.rated_games() == 1);
}

TEST_CASE("A break neither costs a game its rating nor gives it back") {
    const Home home;
    const bool is_helped = GENERATE(false, true);
    Sitting(plan_of("human", "level:2"), home.surroundings)
        .type({"a3", "h3", "Ra2", is_helped ? "hint" : "moves", "quit"});
    Sitting(ToLastUnfinishedGame{}, home.surroundings).type("resign");
    CHECK(home.rated_games() == (is_helped ? 0 : 1));
}

TEST_CASE("A game counts once, and not from a given position or against a bot without a rating") {
    const Home home;
    Sitting(plan_of("human", "level:2", game_of("e4 e5")), home.surroundings)
        .type({"a3", "h3", "Ra2", "resign"});
    Sitting(plan_of("human", "random"), home.surroundings).type({"a3", "h3", "Ra2", "resign"});
    CHECK(home.rated_games() == 0);
    Sitting timed(plan_of("human", "level:2", Game(Board(), TimeControl{60s, 0s})),
                  home.surroundings);
    timed.type({"a3", "h3", "Ra2"});
    timed.let_pass(61s);
    timed.type({"undo", "resign"});
    CHECK(home.rated_games() == 1);
}

TEST_CASE("A bot takes its time at a terminal, unless it is told to be instant") {
    const Tempo tempo = GENERATE(Tempo::human, Tempo::instant);
    const Game middlegame(board_from("r2qk2r/ppp2ppp/2n2n2/8/8/2N2N2/PPP2PPP/R3KQ1R w - - 0 15"),
                          TimeControl{5min, 0s});
    Sitting sitting(plan_of("human", "level:6", middlegame),
                    {.settings = {.tempo = tempo}, .is_watched = true, .has_keyboard = true});
    const Milliseconds waited = time_to_answer(sitting, "h3");
    const Milliseconds used = 5min - sitting.picture().seats[Color::black].clock.value();
    CHECK((used > 1s) == (tempo == Tempo::human));
    CHECK(waited <= used + 500ms);
}

TEST_CASE("A bot resigns only at a terminal, and plays on if that is taken back") {
    const GamePlan plan = plan_of(
        "human", "level:6", Game(board_from("r3k3/ppp2ppp/8/8/8/8/PPP2PPP/R2QK2R w - - 0 30")));
    CHECK(lines_starting(Sitting(plan).type("h3"), "Black plays") == 1);
    Sitting sitting(plan, {.is_watched = true, .has_keyboard = true});
    time_to_answer(sitting, "h3");
    CHECK(lines_starting(sitting.printed_so_far(), "Result: 1-0 (resignation)") == 1);
    time_to_answer(sitting, "undo");
    CHECK(lines_starting(sitting.printed_so_far(), "Black plays") == 1);
}

TEST_CASE("A clock is chosen on the way to a game, with no question more") {
    using Lines = std::vector<std::string>;
    Sitting sitting;
    sitting.type(GENERATE(Lines{"3+2", "2", "1", "white"}, Lines{"2", "1", "3+2", "white"},
                          Lines{"2", "1", "k", "3+2", "white"}, Lines{"k", "3+2", "1"}));
    CHECK(sitting.picture().seats[Color::white].clock == 3min);
}

TEST_CASE("What people play is a fixed line and a heatmap, in a game and in a study") {
    Sitting sitting;
    sitting.type(GENERATE("1", "a"));
    sitting.type("");
    const std::string text = sitting.type({"e4", "people 900"});
    CHECK(lines_starting(text, "Likely: e5 ") == 1);
    CHECK_THAT(text, has("Of 100 players rated 900"));
    CHECK_THAT(sitting.type("people"), has("Of 100 players rated 1500"));
    CHECK_THAT(sitting.type("people strong"), has("not a rating"));
}

} // namespace

} // namespace heatmate::app
