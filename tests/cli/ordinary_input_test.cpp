// Files and settings as people really write them.

#include "rules/clock.hpp"
#include "storage/settings_file.hpp"
#include "support/catch.hpp"
#include "support/home_fixture.hpp"

#include <sstream>

namespace heatmate::cli {
namespace {

ProgramRun converted(const std::string& pgn, const char* form = "uci") {
    return invoke_program({"convert", "-", "--to", form}, pgn);
}

TEST_CASE("A title ends a game that has no result") {
    const std::string between = GENERATE(
        "\n\nGame two\n", "\nGame 2\n\n", "\n\n(2) Smith - Jones [B20]\n\n", "\n\n**Game 2**\n",
        "\n```\n\n```pgn\n", "\n\nRound 2\nAnn - Bo, Paris\n", "\n\nGame two\n[Event \"B\"]\n");
    const ProgramRun done = converted("Game one\n1. e4 e5" + between + "1. d4 d5");
    CHECK(done.out == "e2e4 e7e5\nd2d4 d7d5\n");
    CHECK(done.errors.empty());
}

TEST_CASE("A line behind the last game is no game, unless it may hold moves") {
    CHECK(converted("1. e4 e5 1-0\n\nDownloaded from our club's page\n").status == 0);
    CHECK(converted("1. e4 e5 1-0\n\nthen he played d4 and won\n").status == 1);
}

TEST_CASE("A comment between two games does not make them one") {
    CHECK(converted("1. e4 e5\n\n{Game two}\n1. d4 d5").out == "e2e4 e7e5\nd2d4 d7d5\n");
}

TEST_CASE("An N behind a move is a novelty, unless a pawn is promoted") {
    CHECK_THAT(converted("1. e4 e5N 2. Bb5N *", "pgn").out, has("e5 $146 2. Bb5 $146"));
    CHECK(converted("[FEN \"7k/P7/8/8/8/8/8/K7 w\"] 1. a8N *").out == "a7a8n\n");
}

TEST_CASE("Prose inside a game is still refused") {
    CHECK(converted("1. e4 e5\n\nA quiet start\n2. Nf3 *").status == 1);
}

TEST_CASE("A tag may run over a line's end") {
    const std::string tag =
        GENERATE("[White\n\"Ann Lee\"]", "[\nWhite \"Ann Lee\"\n]", "[White \"Ann\nLee\"]");
    CHECK_THAT(converted(tag + "\n[Black \"Bo\"]\n1. e4 *", "pgn").out,
               has("[White \"Ann Lee\"]\n[Black \"Bo\"]"));
}

TEST_CASE("Only in the first column does a percent sign hide its line") {
    CHECK(converted("\xEF\xBB\xBF% a\n1. e4 e5\n% 2. d4\n2. Nf3 *").out == "e2e4 e7e5 g1f3\n");
    const ProgramRun indented = converted("1. e4 e5\n % 2. Nf3 Nc6 *");
    CHECK(indented.out == "e2e4 e7e5 g1f3 b8c6\n");
    CHECK_THAT(indented.errors, has("not in the first column"));
    CHECK_THAT(converted("1. e4 % my own remark\ne5 *", "pgn").out,
               has("{ my own remark } 1... e5"));
}

TEST_CASE("Three dashes are a null move, and one that ends a main line may hold variations") {
    CHECK_THAT(converted("1. e4 e5 (1... --- 2. d4) *", "pgn").out, has("( 1... -- 2. d4 )"));
    CHECK_THAT(converted("1. e4 Z0 {note} (1... c5) (1... e5) *", "pgn").out,
               has("1. e4 { note } 1... c5 ( 1... e5 ) *"));
    CHECK(converted(GENERATE("1. e4 Z0 *", "1. e4 Z0 (1... c5) 2. d4 *")).status == 1);
}

TEST_CASE("A packed file is named as what it is, with the way to unpack it") {
    const auto [start, command] =
        GENERATE(table<std::string, std::string>({{"\x1F\x8B\x08", "gzip -d"},
                                                  {"\3757zXZ", "xz -d"},
                                                  {"\x28\xB5\x2F\xFD", "zstd -d"},
                                                  {"PK\x03\x04", "unzip"},
                                                  {"BZh9", "bzip2 -d"}}));
    const HomeFixture home;
    const std::string bytes = start + "\x01\xFE junk\n\n1. \xF3\n";
    const std::string path = home.file_with(bytes).string();
    CHECK_THAT(home.run({"import", path}).out, has("0 games, 0 duplicates, 0 refused"));
    for (const ProgramRun& done :
         {home.run({"import", path}), home.run({"import", "-"}, bytes), home.run({"study", path}),
          converted(bytes), home.run({"train", "puzzles", "--file", path})}) {
        CHECK(done.status == 1);
        CHECK_THAT(done.out + done.errors, has("it is packed") && has(command));
    }
}

TEST_CASE("A packed file in a folder is not passed over in silence") {
    const HomeFixture home;
    home.file_with(four_games());
    home.file_with("\x1F\x8B\x08", "more.pgn.gz");
    const ProgramRun done = home.run({"import", home.scratch.path().string()});
    CHECK_THAT(done.out, has("Imported: 4 games"));
    CHECK_THAT(done.errors, has("more.pgn.gz: it is packed"));
}

TEST_CASE("A comment behind a setting is no part of its value, and stays when that changes") {
    std::istringstream text(
        "name = Ann # mine\nstyle = unicode\t#nice\nme = \"A # B\" # two\nengine = x #1");
    const LoadedSettings loaded = parse_settings(text, "");
    CHECK(loaded.complaints.empty());
    CHECK(
        loaded.settings ==
        Settings{.name = "Ann", .style = DisplayStyle::unicode, .engine = "x #1", .me = {"A # B"}});

    const HomeFixture home;
    const auto path = home.file_with("name = Ann # mine\n", "settings");
    const std::string name = GENERATE("Bo", "Bo # the second", "\"Bo\"", "#Bo", "C# fan");
    store_setting(path, "name", name);
    CHECK(load_settings(path).settings.name == name);
    CHECK_THAT(contents_of(path), has(" # mine\n"));
}

TEST_CASE("Settings in an unknown encoding get no text in another") {
    const HomeFixture home;
    const auto path = home.file_with("# M\xFCller\n", "settings");
    CHECK(store_setting(path, "name", "Zoë"));
    CHECK_FALSE(store_setting(path, "guard", "on"));
    CHECK(contents_of(path) == "# M\xFCller\nguard = on\n");
}

TEST_CASE("A clock that is past a limit names it") {
    CHECK_THAT(parse_time_control("1/1,1/1,1/1,1/1,1/1,1/1,1/1,1/1,1").error().message,
               has("limit of 8 stages"));
    CHECK_THAT(parse_time_control("1001/90").error().message, has("1,000 moves"));
}

} // namespace
} // namespace heatmate::cli
