#include "storage/game_listing.hpp"
#include "storage/game_source.hpp"
#include "storage/user_file.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/pgn.hpp"

namespace heatmate {

namespace {

/// Saves a game in the place of one of a file's, and returns the file.
std::string saved_back(const std::string& text, std::int64_t number) {
    const ScratchFolder folder;
    const auto path = folder.path() / "games.pgn";
    write_file(path, text);
    const GameSource source = GameSource::of_file(path, {});
    const auto fresh =
        SafeFileWriter(path, {}, PieceLetters::english)
            .replace_games(std::array{GameReplacement{{*(*source.pick(number)).fingerprint, number},
                                                      *parse_first_game("1. h4 *")}});
    REQUIRE(fresh);
    CHECK((*source.pick(number)).fingerprint == *fresh);
    return contents_of(path);
}

std::string new_text() {
    return std::string(trim(to_pgn(*parse_first_game("1. h4 *"))));
}

TEST_CASE("Saving back changes that game alone, whatever the file's line ends and flaws") {
    const std::string end = GENERATE("\n", "\r\n", "\r");
    const std::string before =
        "\xEF\xBB\xBFMy games\n\n[White \"Müller\"]\n\n1.e4  Ke3? 1-0\n\nRound two\n";
    const std::string after =
        "\n\n\n% kept\n[Event \"C\"]\n1.c4 {" + std::string(70'000, 'x') + "} *";
    CHECK(
        saved_back(replace_all(before + "[Event \"B\"]\n\n1. d4\nd5 0-1 {Over}" + after, "\n", end),
                   2) == replace_all(before + new_text() + after, "\n", end));
}

TEST_CASE("Saving back keeps the lines inside the game that a reader passes over") {
    CHECK(saved_back("[Round \"1\"]\n[Round \"2\"]\n1. e4\n% seen live\ne5 * 1. d4 *", 1) ==
          new_text() + "\n% [Round \"2\"]\n% seen live\n 1. d4 *");
}

TEST_CASE("Of two games that are alike, the one that was opened is changed") {
    CHECK(saved_back("1. e4 * 1. e4 * 1. e4 *", 2) == "1. e4 * " + new_text() + " 1. e4 *");
}

TEST_CASE("A file in UTF-16 keeps its other games") {
    std::string wide = "\xFF\xFE";
    for (const char letter : std::string("1. e4 *\r\n\r\n1. d4 *\r\n"))
        wide += {letter, '\0'};
    CHECK(saved_back(wide, 1) == "\xEF\xBB\xBF" + new_text() + "\n\n1. d4 *\n");
}

TEST_CASE("A game is found again after others were put before it, and not after it was changed") {
    const ScratchFolder folder;
    const auto path = folder.path() / "games.pgn";
    const GameFingerprint known = *(*GameSource::of_text("", "1. e4 e5 *", {}).pick(1)).fingerprint;
    write_file(path, "1. d4 *\n1.e4\ne5 *");
    CHECK(find_games(path, std::array{GameIdInFile{known}}).at(0).number == 2);
    write_file(path, "1. e4 e5 {Mine} *");
    CHECK_FALSE(SafeFileWriter(path, {}, PieceLetters::english)
                    .replace_games(std::array{GameReplacement{{known}, {}}}));
    CHECK(contents_of(path) == "1. e4 e5 {Mine} *");
}

TEST_CASE("Games are listed by players, or else by chapter, event or moves") {
    const auto games = GameSource::of_text("", R"([White "A"] [Black "B"] [Event "E"] 1-0
        [Event "Book: One"] [ChapterName "One"] [White "?"] * [Event "Two"] [Date "2024.03.09"] *
        [Event "?"] 1. e4 $1 {Good} 1... e5 (1... c5) 2. f4 *)",
                                           {})
                           .list(1, 9);
    std::vector<std::string> captions;
    for (const ListedGame& game : *games)
        captions.push_back(game.caption);
    CHECK(join(captions, "|") == "?  A - B  1-0|One|2024.03.09  Two|1. e4 e5 2. f4");
}

} // namespace

} // namespace heatmate
