// Every screen of the full screen, compared with its recorded frames. After an intended change,
// `make transcripts` records them again, and the diff shows what changed.

#include "support/boards.hpp"
#include "support/club_player.hpp"
#include "support/recorded.hpp"

namespace heatmate::views {

namespace {

/// The frames of the full screen, each under the name of what it shows.
struct Album {
    ScreenFixture& screen;
    std::string frames{};

    void add(const std::string& name) {
        screen.state().has_unicode = true;
        frames += "    " + name + "\n" + screen.text();
        screen.state().has_unicode = false;
    }
    void after_click(const char* text) {
        screen.click(text);
        add("after a click on " + in_quotes(text));
    }
};

TEST_CASE("Frames: the start screen, the forms, a game and its result", "[transcript]") {
    const ClubPlayer ann;
    ScreenFixture screen(app::GoToMenu{}, {}, ann.config());
    Album album{screen};
    screen.await("Last 7 days");
    album.add("the start screen");
    for (const char* entry : {"Settings", "Help", "Bot vs Bot", "Bot vs Player"}) {
        album.after_click(entry);
        screen.press(KeyPress::Code::escape);
    }
    album.after_click("Player vs Player");
    screen.click("10+5");
    screen.click("Start");
    screen.click("f2"_sq);
    album.add("a piece is picked up");
    screen.click("f3"_sq);
    screen.write("re");
    album.add("completions");
    screen.press(KeyPress::Code::escape);
    screen.type("help all");
    screen.write("draw");
    album.add("the searched list of commands");
    screen.press(KeyPress::Code::escape);
    screen.press(KeyPress::Code::escape);
    for (const char* move : {"e5", "g4", "Qh4"})
        screen.type(move);
    album.add("the result");
    check_against_record("frames-play", album.frames);
}

TEST_CASE("Frames: the games, and the analysis board in a small and in a wide window",
          "[transcript]") {
    const ClubPlayer ann;
    app::SessionConfig config = ann.config();
    config.settings.engine = "depth:2";
    config.is_watched = true;
    ScreenFixture screen(app::OpenLibrary{}, {}, config);
    Album album{screen};
    album.add("all games");
    album.after_click("Review");
    album.after_click("Show me");
    screen.press(KeyPress::Code::escape);
    album.after_click("Try again");
    screen.press(KeyPress::Code::escape);
    album.after_click("Mark");
    screen.press(KeyPress::Code::escape);
    screen.type("goto 2");
    screen.state().size = {180, 50};
    screen.await("Deeper");
    screen.await("The latest of");
    // The explorer and the panel of people each have a job of their own that finds this figure.
    screen.await("76%", 2);
    album.add("all panels at once");
    screen.state().size = {};
    screen.type("setup");
    album.add("the position editor");
    check_against_record("frames-analyse", album.frames);
}

TEST_CASE("Frames: learning and progress", "[transcript]") {
    const ClubPlayer ann;
    ScreenFixture screen(app::OpenInsights{}, {}, ann.config());
    Album album{screen};
    album.add("progress");
    album.after_click("Learn");
    album.after_click("The rook");
    screen.press(KeyPress::Code::escape);
    album.after_click("My own mistakes");
    check_against_record("frames-learn", album.frames);
}

} // namespace

} // namespace heatmate::views
