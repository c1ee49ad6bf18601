#include "core/text.hpp"
#include "notation/pgn/scanner.hpp"
#include "platform/files.hpp"
#include "storage/game_store.hpp"
#include "storage/settings_file.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/game_in_play.hpp"
#include "support/home_fixture.hpp"
#include "support/program_run.hpp"
#include "support/saved_games.hpp"
#include "support/session_fixture.hpp"

#include <filesystem>
#include <optional>
#include <sstream>
#include <string>
#include <thread>

namespace heatmate::cli {

namespace {

namespace fs = std::filesystem;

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

TEST_CASE("Without a terminal the line view is used, with a word on why") {
    const ProgramRun run = invoke_program({"play", "--fullscreen"}, "e4\n");
    CHECK_THAT(run.errors, has("needs a terminal"));
    CHECK_THAT(run.out, has("White plays e4") && !has("\x1b"));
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
