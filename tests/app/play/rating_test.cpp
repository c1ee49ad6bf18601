#include "storage/player_rating.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/session_fixture.hpp"

#include <thread>

namespace heatmate::app {

namespace {

using namespace std::chrono_literals;

struct HomeFixture {
    ScratchFolder folder;
    SessionConfig config{.folders = {folder.path(), folder.path() / "games"}};

    std::size_t rated_games() const { return read_progress(config.folders.progress())->size(); }
};

/// Moves the clock on, a tenth of a second at a time, until the bot has answered.
Milliseconds time_to_answer(SessionFixture& session, const char* move) {
    session.session().handle(intent::TypedLine{move});
    Milliseconds time{};
    while (!session.session().awaits_person()) {
        const bool is_waiting = session.session().next_tick().value_or(1h) < 1min;
        time += is_waiting ? 100ms : 0ms;
        session.move_clock(is_waiting ? 100ms : 0ms);
        std::this_thread::yield();
    }
    return time;
}

TEST_CASE("A loss lowers the rating, and the opponent of my strength follows it") {
    const HomeFixture home;
    SessionFixture session(GoToMenu{}, home.config);
    CHECK_THAT(session.type({"2", "m", "white"}), has("Bot rated 1000"));
    CHECK_THAT(session.type({"a3", "h3", "Ra2", "resign"}), has("Your first rating is about 8"));
    CHECK_THAT(session.type({"2", "", "white"}), has("Bot rated 8"));
}

TEST_CASE("Undo or help costs a game its rating") {
    const HomeFixture home;
    SessionFixture session(plan_of("human", "level:2"), home.config);
    session.type({"a3", "h3"});
    session.type(
        {"Ra2", GENERATE("hint", "threats", "eval", "people", "heatmap", "undo", "level 1")});
    session.type({"Rh2", "resign"});
    CHECK(home.rated_games() == 0);
}

TEST_CASE("To turn help off is no help") {
    const HomeFixture home;
    SessionFixture(plan_of("human", "level:2"), home.config)
        .type({"a3", "h3", "Ra2", "thinking off", "resign"});
    CHECK(home.rated_games() == 1);
}

TEST_CASE("A break neither costs a game its rating nor gives it back") {
    const HomeFixture home;
    const bool is_helped = GENERATE(false, true);
    SessionFixture(plan_of("human", "level:2"), home.config)
        .type({"a3", "h3", "Ra2", is_helped ? "hint" : "moves", "quit"});
    SessionFixture(ToLastUnfinishedGame{}, home.config).type("resign");
    CHECK(home.rated_games() == (is_helped ? 0 : 1));
}

TEST_CASE("A game counts once, and not from a given position or against a bot without a rating") {
    const HomeFixture home;
    SessionFixture(plan_of("human", "level:2", game_of("e4 e5")), home.config)
        .type({"a3", "h3", "Ra2", "resign"});
    SessionFixture(plan_of("human", "random"), home.config).type({"a3", "h3", "Ra2", "resign"});
    CHECK(home.rated_games() == 0);
    SessionFixture timed(plan_of("human", "level:2", Game(Board(), TimeControl{60s, 0s})),
                         home.config);
    timed.type({"a3", "h3", "Ra2"});
    timed.let_pass(61s);
    timed.type({"undo", "resign"});
    CHECK(home.rated_games() == 1);
}

TEST_CASE("A bot takes its time at a terminal, unless it is told to be instant") {
    const BotTempo tempo = GENERATE(BotTempo::human, BotTempo::instant);
    const Game middlegame(board_from("r2qk2r/ppp2ppp/2n2n2/8/8/2N2N2/PPP2PPP/R3KQ1R w - - 0 15"),
                          TimeControl{5min, 0s});
    SessionFixture session(
        plan_of("human", "level:6", middlegame),
        {.settings = {.tempo = tempo}, .is_watched = true, .has_keyboard = true});
    const Milliseconds waited = time_to_answer(session, "h3");
    const Milliseconds used = 5min - session.board_state().players[Color::black].clock.value();
    CHECK((used > 1s) == (tempo == BotTempo::human));
    CHECK(waited <= used + 500ms);
}

TEST_CASE("A bot resigns only at a terminal, and plays on if that is taken back") {
    const NewGameOptions plan = plan_of(
        "human", "level:6", Game(board_from("r3k3/ppp2ppp/8/8/8/8/PPP2PPP/R2QK2R w - - 0 30")));
    CHECK(lines_starting(SessionFixture(plan).type("h3"), "Black plays") == 1);
    SessionFixture session(plan, {.is_watched = true, .has_keyboard = true});
    time_to_answer(session, "h3");
    CHECK(lines_starting(session.printed_so_far(), "Result: 1-0 (resignation)") == 1);
    time_to_answer(session, "undo");
    CHECK(lines_starting(session.printed_so_far(), "Black plays") == 1);
}

TEST_CASE("A clock is chosen on the way to a game, with no question more") {
    using Lines = std::vector<std::string>;
    SessionFixture session;
    session.type(GENERATE(Lines{"3+2", "2", "1", "white"}, Lines{"2", "1", "3+2", "white"},
                          Lines{"2", "1", "k", "3+2", "white"}, Lines{"k", "3+2", "1"}));
    CHECK(session.board_state().players[Color::white].clock == 3min);
}

TEST_CASE("What people play is a fixed line and a heatmap, in a game and in a study") {
    SessionFixture session;
    session.type(GENERATE("1", "a"));
    session.type("");
    const std::string text = session.type({"e4", "people 900"});
    CHECK(lines_starting(text, "Likely: e5 ") == 1);
    CHECK_THAT(text, has("Of 100 players rated 900"));
    CHECK_THAT(session.type("people"), has("Of 100 players rated 1500"));
    CHECK_THAT(session.type("people strong"), has("not a rating"));
}

} // namespace

} // namespace heatmate::app
