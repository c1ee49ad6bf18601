#include "core/text.hpp"
#include "library/deletion.hpp"
#include "platform/atomic_file.hpp"
#include "support/catch.hpp"
#include "support/home_fixture.hpp"

namespace heatmate::library {
namespace {

/// A library of `four_games`. The game against Bo was also played here, and has a study.
struct DeletionFixture : HomeFixture {
    std::filesystem::path played = folders.games / "game.pgn";
    std::filesystem::path study = folders.studies() / "study.pgn";

    DeletionFixture() {
        import(four_games());
        std::filesystem::create_directories(folders.studies());
        write_file(played, game_text("Bo", "Ann", "2024.03.09", "1. d4 {Played} d5 1/2-1/2"));
        write_file(study, game_text("Bo", "Ann", "2024.03.09", "1. d4 {Studied} d5 1/2-1/2"));
    }

    GameRow row_of(const std::string& player) const {
        return library().list({.player = player}, {}, {}, {}).at(0);
    }
    std::size_t rows() const { return library().list({}, {}, {}, {}).size(); }
};

TEST_CASE("A deleted import is gone from lists, searches and the explorer until it is restored") {
    DeletionFixture home;
    const std::string stored = contents_of(home.folders.library() / "games.pgn");
    const auto deleted = delete_game(home.folders, home.row_of("Cy"));
    REQUIRE(deleted);
    std::filesystem::remove_all(home.folders.cache);
    CHECK(home.rows() == 3);
    CHECK_THAT(home.run({"find", "cy"}).out, has("Found: 0 games"));
    CHECK_THAT(home.run({"explore"}).out, has("Explore: e4 1 "));
    CHECK_THAT(home.backups(), has("Qxf7#"));
    CHECK(contents_of(home.folders.library() / "games.pgn") == stored);

    CHECK_FALSE(restore_game(home.folders, *deleted));
    CHECK(home.rows() == 4);
    CHECK(platform::files_in(home.folders.library()).size() == 1);
}

TEST_CASE("A game is deleted with its copies and its study, and all come back as they were") {
    DeletionFixture home;
    home.import(game_text("Bo", "Ann", "2024.03.09", "1. d4 {Imported} d5 1/2-1/2"), "more.pgn");
    const std::string study = contents_of(home.study);
    const auto modified = last_write_time(home.played);
    const auto deleted = delete_game(home.folders, home.row_of("Bo"));
    REQUIRE(deleted);
    CHECK(home.rows() == 3);
    CHECK_THAT(home.backups(), has("Played") && has("Studied") && has("Imported"));

    for (int time = 0; time < 2; ++time)
        CHECK_FALSE(restore_game(home.folders, *deleted));
    CHECK(home.rows() == 4);
    CHECK(home.row_of("Bo").found.copies.size() == 2);
    CHECK(contents_of(home.study) == study);
    CHECK(last_write_time(home.played) == modified);
}

TEST_CASE("Nothing is deleted if a file is open, has changed, or cannot be backed up") {
    DeletionFixture home;
    const GameRow row = home.row_of("Bo");
    platform::AtomicFile lock(GENERATE(false, true) ? home.study : home.played);
    std::string cause;
    SECTION("open") {
        REQUIRE(lock.claim());
        cause = "is open";
    }
    SECTION("changed") {
        write_file(lock.path(), contents_of(lock.path()) + "\n");
        cause = "has changed";
    }
    SECTION("no backup") {
        write_file(home.folders.backups(), "a file, not a folder");
        cause = "no backup";
    }
    CHECK_THAT(delete_game(home.folders, row).error().message, has(cause));
    CHECK(home.row_of("Bo").found.copies.size() == 1);
    CHECK(home.row_of("Bo").study == home.study);
}

TEST_CASE("A study is not deleted together with other games in its file") {
    DeletionFixture home;
    write_file(home.study,
               game_text("Di", "Ed", "2000", "*") + game_text("Fay", "Gus", "2000", "*"));
    CHECK_THAT(delete_game(home.folders, home.row_of("Gus")).error().message, has("other games"));
    CHECK_FALSE(delete_game(home.folders, home.row_of("Nobody")));
    CHECK(home.rows() == 6);
}

TEST_CASE("A restored game does not overwrite a file that has taken its name") {
    DeletionFixture home;
    const auto deleted = delete_game(home.folders, home.row_of("Bo"));
    write_file(home.study, "1. h4 *");
    CHECK_FALSE(restore_game(home.folders, *deleted));
    CHECK(contents_of(home.study) == "1. h4 *");
    CHECK_THAT(contents_of(home.row_of("Bo").study), has("Studied"));
}

TEST_CASE("A deleted game is restored even after its import was forgotten") {
    DeletionFixture home;
    const auto deleted = delete_game(home.folders, home.row_of("Cy"));
    CHECK(*forget_import(home.folders, "games.pgn") == 2);
    CHECK_FALSE(restore_game(home.folders, *deleted));
    CHECK(home.row_of("Cy").found.row.plies == 7);
}

TEST_CASE("A deleted game that is imported again comes back as new") {
    DeletionFixture home;
    REQUIRE(delete_game(home.folders, home.row_of("Cy")));
    SECTION("as it was") {
        CHECK(script_line_for(home.import(four_games())) ==
              "Imported: 1 games, 3 duplicates, 0 refused");
    }
    SECTION("with a comment") {
        CHECK(home.import(replace_all(four_games(), "Qh5", "Qh5 {Bold}")).games == 1);
    }
    SECTION("after its import was forgotten") {
        REQUIRE(forget_import(home.folders, "games.pgn"));
        home.import(four_games());
    }
    CHECK(home.rows() == 4);
}

} // namespace
} // namespace heatmate::library
