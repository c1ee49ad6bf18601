#include "support/catch.hpp"
#include "support/home_fixture.hpp"
#include "support/screen_fixture.hpp"

namespace heatmate::app {

namespace {

struct RepertoireHome : heatmate::HomeFixture {
    SessionConfig quick(SessionConfig config = {}) const {
        config.folders = folders;
        config.effort = coach::NodeBudget::glance;
        return config;
    }
    std::string black_lines() const { return contents_of(folders.repertoires() / "black.pgn"); }
};

TEST_CASE_METHOD(RepertoireHome,
                 "A repertoire is grown gap by gap, and a skipped gap leaves no trace") {
    SessionFixture user(OpenRepertoire{Color::black}, quick());
    CHECK_THAT(user.type("gap"), has("1. e4 comes up in 7 games in 10"));
    CHECK_THAT(user.type("gap"), has("1. d4 comes up in 1 game in 4"));
    CHECK_THAT(user.type("d5"), has("now covers 2"));
    CHECK_THAT(black_lines(), has("1. d4 d5") && has("[Orientation \"black\"]") && !has("e4"));
    user.type({"gap", "e5"});
    CHECK_THAT(user.type("gap"), has("2. Nf3 comes up in"));
    CHECK_THAT(user.type("Qh4"), has("Qh4 is unsound"));
    user.type("undo");
    CHECK_THAT(black_lines(), has("e5") && !has("Nf3"));
    CHECK_THAT(user.type("done"), has("0 of 2 known"));
    CHECK_THAT(run({"train", "openings"}, "e5\nd5\n").out,
               has("Verdict: solved") && !has("Verdict: failed"));
}

TEST_CASE_METHOD(RepertoireHome,
                 "A repertoire is found in a data folder that comes from another system") {
    const std::string old_path =
        GENERATE(R"(C:\Users\Ann\AppData\Roaming\heatmate\repertoires\black.pgn)",
                 "/Users/ann/.local/share/heatmate/repertoires/black.pgn");
    write_file(folders.repertoires() / "black.pgn", "1. e4 c5 *\r\n");
    write_file(folders.progress(),
               "heatmate-progress 1\r\nfile 1700000000 opening black " + old_path + " en .\r\n");
    CHECK_THAT(run({"train", "openings"}, "c5\n").out, has("Verdict: solved"));
}

TEST_CASE_METHOD(RepertoireHome,
                 "A gap in a file of my own is closed in its chapter, after a backup") {
    const std::string first = "[Event \"Queen's pawn\"]\n\n1.d4   d5 {mine} *\n\n";
    const auto file = file_with(first + "[Event \"Open games\"]\n\n1. e4 e5 *\n", "mine.pgn");
    SessionFixture user(OpenRepertoire{Color::black}, quick());
    CHECK_THAT(user.type(("add " + file.string()).c_str()), has("Open games"));
    user.type({"gap", "Nc6"});
    CHECK(contents_of(file).starts_with(first));
    CHECK_THAT(contents_of(file), has("1. e4 e5 2. Nf3 Nc6"));
    CHECK_THAT(backups(), has("1. e4 e5 *"));

    SECTION("and an edit made elsewhere meanwhile is not overwritten") {
        write_file(file, first + "[Event \"Open games\"]\n\n1. e4 e5 2. f4 d5 *\n");
        CHECK_THAT(user.type("Bb5"), has("kept under My studies"));
        CHECK_THAT(contents_of(file), has("2. f4 d5") && !has("Bb5"));
    }
}

TEST_CASE_METHOD(
    RepertoireHome,
    "With the mouse, one click closes a gap, and a new line is shown before it is asked") {
    SessionConfig config = quick(on_full_screen());
    config.is_watched = true;
    ScreenFixture screen(OpenRepertoire{Color::black}, {}, config);
    screen.click("Begin it move by move");
    screen.await("Choose an answer");
    screen.click("e5  ");
    screen.await("The replies to expect");
    CHECK_THAT(black_lines(), has("1. e4 e5"));
    screen.click("Learn]");
    screen.await("A new line");
    screen.click("Next");
    screen.click("Next");
    screen.await("Play your line");
    screen.type("b5");
    screen.await("not in your");
    CHECK_THAT(screen.text(), has("Bxb5"));
}

TEST_CASE_METHOD(RepertoireHome,
                 "A preparation shows an opponent's lines and habits, and spars with them") {
    for (const std::string other : {"Ann", "Cy", "Di"})
        import(game_text("Bo Berg", other, "2024.03.09", "1. f3 e5 2. g4 Qh4# 0-1"),
               other + ".pgn");
    SessionFixture user(GoToMenu{}, quick());
    CHECK_THAT(user.type("prepare Tal"), has("no game of"));
    const std::string page = user.type({"prepare berg", "black"});
    CHECK_THAT(page,
               has("3 games as White") && has("1.f3 e5 2.g4") && has("Habits") && has("2.g4?"));
    CHECK_THAT(user.type("explore"), has("2024"));
    CHECK_THAT(user.type({"done", "spar"}), has("White plays f3"));
}

TEST_CASE_METHOD(RepertoireHome,
                 "The explorer says what a model expects where the library has few games") {
    CHECK_THAT(run({"explore"}).out,
               has("A model expects of players rated 1500") && has("Expected: e4 6"));
    CHECK_THAT(run({"study"}, "explore\n").out, has("A model expects"));
    for (int game = 0; game < 10; ++game)
        import(game_text("Ann", "Guest " + std::to_string(game), "2024.03.09", "1. e4 e5 1-0"));
    CHECK_THAT(run({"explore"}).out, !has("model"));
}

TEST_CASE_METHOD(RepertoireHome,
                 "repertoire check prints the coverage and the gaps, and changes nothing") {
    const std::string file = file_with("1. e4 (1. d4 d5) d5 2. exd5 Qxd5 *").string();
    const ProgramRun checked =
        run({"repertoire", "check", file, "--side", "black", "--moves", "1"});
    CHECK(checked.out.starts_with("Coverage: 90%\n"));
    CHECK_THAT(checked.out, has("% 1. Nf3\n") && !has("1. e4"));
    CHECK_THAT(run({"repertoire", "check", file, "--side", "black", "--moves", "2"}).out,
               has("% 1. e4 d5 2. e5\n"));
    CHECK_FALSE(std::filesystem::exists(folders.progress()));
    CHECK(run({"repertoire", "check", file}).status == 2);
    CHECK(run({"repertoire", "check", file + "x", "--side", "black"}).status == 1);
}

TEST_CASE_METHOD(RepertoireHome, "repertoire build writes another player's openings with --as") {
    import(four_games());
    const std::string file = (scratch.path() / "bo.pgn").string();
    CHECK_THAT(run({"repertoire", "build", "--side", "white", "--output", file}).errors,
               has("no game of yours"));
    CHECK(run({"repertoire", "build", "--side", "white", "--as", "bo", "--output", file}).status ==
          0);
    CHECK_THAT(contents_of(file), has("1. d4"));
}

} // namespace

} // namespace heatmate::app
