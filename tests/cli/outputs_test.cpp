#include "core/text.hpp"
#include "notation/pgn/scanner.hpp"
#include "platform/files.hpp"
#include "storage/game_store.hpp"
#include "storage/settings_file.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/home_fixture.hpp"
#include "support/program_run.hpp"
#include "support/saved_games.hpp"
#include "support/session_fixture.hpp"

#include <cstdlib>
#include <filesystem>
#include <optional>
#include <sstream>
#include <string>
#include <thread>

#include <sys/stat.h>

namespace heatmate::cli {

namespace {

namespace fs = std::filesystem;

/// A home with one stored game, which is still being played.
struct GameInPlay {
    ScratchFolder home;
    fs::path games = home.path() / ".local/share/heatmate";
    std::optional<SessionFixture> session;
    fs::path file;

    GameInPlay() {
        session.emplace(plan_of("human", "human"),
                        app::SessionConfig{.folders = {home.path(), games}});
        session->type({"e4", "e5"});
        file = saved_games_in(games).at(0).path;
    }

    std::string type(const std::string& line) { return session->type(std::vector{line}); }
    ProgramRun go_on(std::string_view input) const {
        return invoke_in(home.path(), {"play", "--continue"}, input);
    }
};

TEST_CASE("Writing onto a game in play never frees it for a second copy") {
    GameInPlay game;
    game.type("save " + game.file.string());
    CHECK_THAT(game.type("yes"), has("Saved"));
    const ProgramRun review =
        invoke_in(game.home.path(), {"review", game.file.string(), "--output", game.file.string()});
    CHECK_THAT(review.errors, has("open in another Heatmate"));
    CHECK(game.go_on("d4\n").status == 1);
    SessionFixture other(plan_of("human", "human"));
    CHECK_THAT(other.type(std::vector<std::string>{"save " + game.file.string(), "yes"}),
               has("open in another Heatmate"));
}

TEST_CASE("A note that is added to a game while it is open is kept, and the clash is told") {
    GameInPlay game;
    const std::string edited = contents_of(game.file) + "{my note}\n";
    write_file(game.file, edited);
    CHECK_THAT(game.type("Nf3"), has("changed by another program"));
    CHECK(contents_of(game.file) == edited);
    CHECK_THAT(game.type("Nc6"), !has("Warning"));
    CHECK(saved_games_in(game.games).at(0).last_move.written() == "2... Nc6");
}

TEST_CASE("Text that is added to a stored game stays when the game goes on") {
    GameInPlay game;
    game.session.reset();
    const std::string line = GENERATE("; my note\n", "my note\n", "% my note\n", "{my note}\n");
    write_file(game.file, GENERATE(true, false) ? contents_of(game.file) + line
                                                : line + contents_of(game.file));
    CHECK(game.go_on("Nf3\n").status == 0);
    CHECK_THAT(contents_of(game.file), has("my note") && has("Nf3"));
}

TEST_CASE("A stored game that is a symbolic link has its target written") {
    GameInPlay game;
    game.session.reset();
    fs::rename(game.file, game.home.path() / "real.pgn");
    fs::create_symlink("../../../real.pgn", game.file);
    game.go_on("Nf3\n");
    CHECK(fs::is_symlink(game.file));
    CHECK_THAT(contents_of(game.home.path() / "real.pgn"), has("Nf3"));
}

TEST_CASE("A stored file of several games is named, and never written") {
    GameInPlay game;
    game.session.reset();
    const std::string both = contents_of(game.file) + "1. d4 *\n";
    write_file(game.file, both);
    CHECK_THAT(game.go_on("Nf3\n").errors, has(game.file.string() + " holds more than one game"));
    CHECK(contents_of(game.file) == both);
}

TEST_CASE("Nothing is written that could not be read again") {
    const ScratchFolder folder;
    PgnGame record;
    for (std::size_t number = 0; number < most_tags; ++number)
        record.tags.push_back({"T" + std::to_string(number), "x"});
    CHECK_THAT(AutosaveFile(folder.path()).save(record).value().message, has("10,000 tags"));
    CHECK(fs::is_empty(folder.path()));
}

TEST_CASE("New folders are the user's alone") {
    const GameInPlay game;
    CHECK(fs::status(game.games).permissions() == fs::perms::owner_all);
    CHECK(fs::status(game.home.path() / ".local").permissions() == fs::perms::owner_all);
}

TEST_CASE("Two copies that change different settings at once keep both changes", "[threads]") {
    const ScratchFolder folder;
    for (int round = 0; round < 10; ++round) {
        const fs::path file = folder.path() / std::to_string(round);
        std::jthread other([&] { store_setting(file, "name", "Ada"); });
        store_setting(file, "guard", "on");
        other.join();
        REQUIRE(load_settings(file).settings == Settings{.name = "Ada", .guard = OnOff::on});
    }
}

TEST_CASE("A no-break space is no part of a setting") {
    std::istringstream text("name =\u00A0Ada\u00A0\n");
    CHECK(parse_settings(text, "f").settings.name == "Ada");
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

TEST_CASE("A pipe or an endless device never holds a game up") {
    GameInPlay game;
    const fs::path pipe = game.home.path() / "pipe";
    REQUIRE(::mkfifo(pipe.c_str(), 0600) == 0);
    CHECK_THAT(game.type("load ~/pipe"), has("a pipe or a device"));
    CHECK_THAT(game.type("load /dev/zero"), has("a pipe or a device"));
    CHECK_THAT(game.type("save ~/pipe"), has("nobody reads it"));
    CHECK_THAT(invoke_program({"convert", "/dev/zero", "--to", "pgn"}).errors, has("never ends"));
}

TEST_CASE("A doubt is one message on standard error, and leaves the status alone") {
    const ProgramRun run = invoke_program({"convert", "-", "--to", "uci", "--letters", "de"},
                                          "[White \"\xCA\"] 1. Sf3 *\n[White \"\xCB\"] 1. e4 *");
    CHECK((run.status == 0 && run.out == "g1f3\ne2e4\n"));
    CHECK(lines_starting(run.errors, "heatmate: ") == 1);
}

TEST_CASE("Others who play on from a file get one clock a move, and none of its players' tags") {
    const ScratchFolder home;
    const std::string file = (home.path() / "f.pgn").string();
    write_file(file, "[White \"Ada\"][WhiteElo \"2700\"][Date \"1997.05.11\"][Annotator \"Ben\"] "
                     "1. e4 {[%clk 1:58:00] [%emt 0:02:00]} e5 *");
    invoke_in(home.path(), {"play", "--pgn", file, "--white", "random", "--clock", "5"},
              "save ~/on.pgn\n");
    const std::string saved = contents_of(home.path() / "on.pgn");
    CHECK_THAT(saved, !has("2700") && !has("1997") && !has("1:58:00") && has("Ben") &&
                          has("[%emt 0:02:00]"));
}

TEST_CASE("A loaded game that was won after a third repetition is not called a draw") {
    const ScratchFolder home;
    write_file(home.path() / "f.pgn", "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 1-0");
    const ProgramRun run = invoke_in(home.path(), {"play", "--pgn", "~/f.pgn"}, "e4\n");
    CHECK_THAT(run.out, !has("Result:") && has("The game ended 1-0") && has("White plays e4"));
}

TEST_CASE("A game whose bot was changed on the way counts for neither") {
    const bool changes_bot = GENERATE(false, true);
    const HomeFixture home;
    // Three moves, since a shorter game never counts. No reply can make one of them illegal.
    home.run({"play", "--black", "random"},
             changes_bot ? "a3\nlevel 5\nh3\nb3\nresign\n" : "a3\nh3\nb3\nresign\n");
    const library::PlayedGames played = home.library().play_history();
    CHECK(played.finished.size() == 1);
    CHECK(played.records.empty() == changes_bot);
}

} // namespace

} // namespace heatmate::cli
