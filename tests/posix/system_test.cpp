// What only a POSIX system has: links, modes, pipes with names, limits, signals and a shell.

#include "platform/signals.hpp"
#include "support/catch.hpp"
#include "support/game_in_play.hpp"
#include "support/home_fixture.hpp"

#include <csignal>
#include <cstdlib>

#include <sys/resource.h>
#include <sys/stat.h>

namespace heatmate::cli {

namespace {

namespace fs = std::filesystem;

TEST_CASE("A stored game that is a symbolic link has its target written") {
    GameInPlay game;
    game.session.reset();
    fs::rename(game.file, game.home.path() / "real.pgn");
    fs::create_symlink("../../../real.pgn", game.file);
    game.go_on("Nf3\n");
    CHECK(fs::is_symlink(game.file));
    CHECK_THAT(contents_of(game.home.path() / "real.pgn"), has("Nf3"));
}

TEST_CASE("New folders are the user's alone") {
    const GameInPlay game;
    CHECK(fs::status(game.games).permissions() == fs::perms::owner_all);
    CHECK(fs::status(game.home.path() / ".local").permissions() == fs::perms::owner_all);
}

TEST_CASE("An output is never an input, however either is named") {
    const ScratchFolder home;
    const std::string file = (home.path() / "f.pgn").string();
    write_file(file, "1. e4 *\n");
    fs::create_hard_link(file, home.path() / "link");
    const std::string words =
        GENERATE("convert f.pgn --to pgn >>link", "convert - --to pgn <f.pgn >>f.pgn",
                 "match random random --openings f.pgn --output ./link",
                 "match random random --book link --output f.pgn",
                 "review - --engine ./f.pgn --output link </dev/null");
    const std::string line =
        "cd " + home.path().string() + " && HOME=. $HEATMATE_PROGRAM " + words + " 2>errors";
    CHECK(std::system(line.c_str()) != 0); // NOLINT(concurrency-mt-unsafe, cert-env33-c)
    CHECK_THAT(contents_of(home.path() / "errors"), has("both an input and an output"));
    CHECK(contents_of(file) == "1. e4 *\n");
}

TEST_CASE("Each of the three folders goes where its variable says") {
    const ScratchFolder home;
    write_file(home.path() / "f.pgn", "1. e4 *\n");
    const std::string line =
        "cd " + home.path().string() +
        " && HOME=$PWD XDG_DATA_HOME=$PWD/data XDG_CONFIG_HOME=$PWD/config "
        "XDG_CACHE_HOME=$PWD/cache $HEATMATE_PROGRAM import f.pgn --me Ann >told 2>&1";
    CHECK(std::system(line.c_str()) == 0); // NOLINT(concurrency-mt-unsafe, cert-env33-c)
    for (const char* folder : {"data", "config", "cache"})
        CHECK(fs::exists(home.path() / folder / "heatmate"));
}

TEST_CASE("A missing curl is named, and one that is there gets the token on its input alone") {
    const ScratchFolder home;
    const std::string line =
        "cd " + home.path().string() +
        " && echo lip_secret | HOME=$PWD PATH=$PWD HEATMATE_LICHESS_URL=http://127.0.0.1:1 "
        "$HEATMATE_PROGRAM login >told 2>&1";
    CHECK(std::system(line.c_str()) == 0); // NOLINT(concurrency-mt-unsafe, cert-env33-c)
    CHECK_THAT(contents_of(home.path() / "told"), has("curl is needed to reach Lichess"));

    write_file(home.path() / "curl",
               "#!/bin/sh\n{ echo \"$@\"; export; } >visible\n/bin/cat >input\nexit 2\n");
    fs::permissions(home.path() / "curl", fs::perms::owner_all);
    CHECK(std::system(line.c_str()) == 0); // NOLINT(concurrency-mt-unsafe, cert-env33-c)
    CHECK_THAT(contents_of(home.path() / "input"), has("lip_secret"));
    CHECK_THAT(contents_of(home.path() / "visible"), has("--config") && !has("lip_secret"));
    CHECK_THAT(contents_of(home.path() / "told"), has("curl") && !has("lip_secret"));
}

TEST_CASE("A pipe or an endless device never holds a game up") {
    GameInPlay game;
    const fs::path pipe = game.home.path() / "pipe";
    REQUIRE(::mkfifo(pipe.c_str(), 0600) == 0);
    CHECK_THAT(game.type("load ~/pipe"), has("a pipe or a device"));
    CHECK_THAT(game.type("load /dev/zero"), has("a pipe or a device"));
    CHECK_THAT(game.type("save ~/pipe"), has("nobody reads it"));
    CHECK_THAT(invoke_program({"convert", "/dev/zero", "--to", "pgn"}).errors, has("never ends"));
}

TEST_CASE("A write past the limit on a file's size fails with its cause, and the file stays") {
    HomeFixture home;
    home.import(four_games());
    home.library().find({}, 0, 0);
    const auto mine = home.file_with("old", "mine.pgn");
    std::signal(SIGXFSZ, SIG_DFL);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{100, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
    const ProgramRun done = home.run({"find", "--output", mine.string()});
    setrlimit(RLIMIT_FSIZE, &usual);
    CHECK_THAT(done.errors, has("cannot write") && has("too large"));
    CHECK(contents_of(mine) == "old");
}

TEST_CASE("Under nohup a hang-up stops nothing") {
    const auto earlier = std::signal(SIGHUP, SIG_IGN);
    {
        const platform::EventWaiter waiter;
        const platform::SignalCatcher catcher(waiter);
        std::raise(SIGHUP);
        CHECK(!platform::take_stop_signal());
    }
    CHECK(std::signal(SIGHUP, earlier) == SIG_IGN);
}

} // namespace

} // namespace heatmate::cli
