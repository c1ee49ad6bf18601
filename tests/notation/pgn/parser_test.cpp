#include "core/text.hpp"
#include "notation/pgn/game_record.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/writer.hpp"
#include "notation/san.hpp"
#include "rules/legality.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/pgn.hpp"

#include <array>
#include <cstddef>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

namespace {

using GameOrError = Expected<PgnGame, PgnError>;
using namespace std::chrono_literals;

std::vector<GameOrError> games_in(const std::string& text) {
    std::istringstream input(text);
    PgnScanner scanner(input);
    std::vector<GameOrError> games;
    while (const auto scanned = scanner.next_game())
        games.push_back(parse_game(*scanned));
    return games;
}

std::string error_in(const std::string& text) {
    const GameOrError game = parse_first_game(text);
    return game ? "no error" : game.error().message("f");
}

std::string movetext_of(const std::string& text) {
    const GameOrError game = parse_first_game(text);
    const std::string pgn = game ? to_pgn(*game) : "\n\n" + game.error().message("f");
    return join(split_words(pgn.substr(pgn.find("\n\n"))), " ");
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string result;
    while (times-- > 0)
        result += text;
    return result;
}

TEST_CASE("Files as programs and people save them are read, or refused game by game") {
    for (const TsvRow& row : read_table("pgn/expected.tsv")) {
        INFO(row[0] + " " + row[1]);
        const GameOrError game = games_in(contents_of(project_path("tests/data/pgn/" + row[0])))
                                     .at(std::stoi(row[1]) - 1);
        CHECK((game ? game_from(*game).board().fen() : "REFUSE") == row[2]);
        if (game)
            CHECK(to_pgn(*parse_first_game(to_pgn(*game))) == to_pgn(*game));
    }
}

TEST_CASE("Encodings, line ends, odd spaces and titles change nothing") {
    const std::string plain = "[White \"A\"]\n[Black \"B\"]\n\n1. e4 {a b} e5\n2. Nf3 1-0\n";
    const auto utf16 = [&](std::string text, bool is_little) {
        for (const char letter : plain)
            text += is_little ? std::string{letter, 0} : std::string{0, letter};
        return text;
    };
    const std::string text = GENERATE_COPY(
        utf16("\xFF\xFE", true), utf16("\xFE\xFF", false), utf16("", true),
        replace_all(plain, "\n", "\r"), plain + "\x1A", replace_all(plain, ". ", ".\xC2\xA0"),
        replace_all(plain, " e5",
                    "\xA0"
                    "e5"),
        replace_all(plain, "1-0", "1 - 0"), replace_all(plain, "1-0", "1–0"),
        replace_all(plain, "\"A\"", "“A”"), replace_all(plain, "Nf3", "♘f3"),
        "My games of 2024\n=====\n\n" + plain, "1.e4 repertoire (old)\n" + plain,
        "% escaped\n" + plain);
    INFO(text);
    const std::vector<GameOrError> games = games_in(text);
    REQUIRE(games.size() == 1);
    REQUIRE(games.front());
    CHECK(*games.front() == *parse_first_game(plain));
}

TEST_CASE("Comments, marks and variations come back in export form") {
    CHECK(movetext_of("{first} 1.e4!? e5 += (1...c5 {sharp} 2.Nf3 (2.c3)) {after} 2.Nf3$14 ; rest "
                      "}\n* {last}") == "{ first } 1. e4 $5 e5 $14 ( 1... c5 { sharp } 2. Nf3 ( 2. "
                                        "c3 ) ) { after } 2. Nf3 $14 { rest ) } { last } *");
}

TEST_CASE("A score sheet's numbers and last words are understood") {
    CHECK(movetext_of("1) e4 e5 2) Nf3 Black resigns 1-0") ==
          "1. e4 e5 2. Nf3 { Black resigns } 1-0");
}

TEST_CASE("A token that is not understood ends its game, with file, line, game, move and cause") {
    const std::vector<GameOrError> games =
        games_in("1. e4 *\n\n[Event \"x\"]\n\n1. e4 e5\n2. Sf3 Nc6 *\n\n1. d4 *");
    REQUIRE(games.size() == 3);
    CHECK_THAT(games[1].error().message("f.pgn"),
               has("f.pgn:6: game 2, move 2. Sf3: not understood"));
    CHECK(games[2]->moves() == game_of("d4").line().moves);
    CHECK_THAT(error_in("Sf3 Sc6\n2. e4 e5 *"), has("is not PGN"));
    CHECK_THAT(error_in("1. e4 (1. d4 *"), has("never closed"));
}

TEST_CASE("A comment that is never closed swallows no other game") {
    const std::vector<GameOrError> games = games_in(
        "[Event \"a\"]\n1. e4 {oops *\n\n[Event \"b\"]\n1. d4 *\n\n[Event \"c\"]\n1. c4 {fine} *");
    REQUIRE(games.size() == 3);
    CHECK_THAT(games[0].error().cause, has("never closed"));
    CHECK((games[1] && games[2]));
}

TEST_CASE("Each limit is refused by name") {
    CHECK(error_in(repeated("Nf3 Nf6 Ng1 Ng8 ", 5000)) == "no error");
    CHECK_THAT(error_in(repeated("Nf3 Nf6 Ng1 Ng8 ", 5000) + "e4"), has("20,000 plies"));
    CHECK(error_in("e4 " + repeated("(d4 ", 256) + repeated(")", 256)) == "no error");
    CHECK_THAT(error_in("e4 " + repeated("(d4 ", 257) + repeated(")", 257)), has("256 deep"));
    CHECK_THAT(error_in("[Event \"" + std::string(longest_game_text, 'x') + "\"] *"),
               has("16 MiB"));
    std::string tags;
    for (std::size_t number = 0; number <= most_tags; ++number)
        tags += "[T" + std::to_string(number) + " \"\"]\n";
    CHECK_THAT(error_in(tags), has("10,000 tags"));
    CHECK_THAT(error_in("e4 {" + std::string(longest_game_text, 'x') + "} *"), has("16 MiB"));
}

TEST_CASE("Names stay text, and control characters never come out") {
    const std::string name =
        GENERATE("a \"b\" c", "ends in \\", "\"] [Result \"1-0", "{braces}", "x\\\"]");
    CHECK(tag_value(parse_first_game(to_pgn({.tags = {{"White", name}}}))->tags, "White") == name);
    CHECK(tag_value(parse_first_game(to_pgn({.tags = {{"White", "a\n[b\x1b"}}}))->tags, "White") ==
          "a [b?");
    CHECK(movetext_of("1. e4 {\x1b[2J} *") == "1. e4 { ?[2J } *");
}

PgnLine random_line(Board board, Random& random, int plies) {
    constexpr std::array words{
        "%", "[Event", "1-0", "(", ")", ";", "é", "[%clk 0:01:00]", "longer-than-most-words"};
    PgnLine line;
    for (; plies > 0 && has_legal_move(board); --plies) {
        PgnMove move{random.pick(legal_moves(board))};
        if (random.below(4) == 0)
            move.comments = {std::string(random.pick(words)) + " " + random.pick(words)};
        if (random.below(5) == 0)
            move.marks = {static_cast<Nag>(random.below(256))};
        while (plies > 3 && random.below(8) == 0)
            move.variations.push_back(random_line(board, random, plies / 3));
        move.san = play_as_san(board, *move.move);
        line.moves.push_back(move);
    }
    return line;
}

TEST_CASE("Random games with comments and variations survive a write and a read") {
    Random random(Seed{8});
    for (int round = 0; round < 40; ++round) {
        const Board start = random.pick(varied_starts());
        const PgnGame game{.start = start.setup(),
                           .main_line = random_line(start, random, 60),
                           .result = GameResult::drawn};
        const std::string text = to_pgn(game);
        INFO(text);
        const GameOrError read = parse_first_game(text);
        REQUIRE(read);
        CHECK((read->main_line == game.main_line && read->start == game.start &&
               read->result == game.result));
        for (const std::string& line : split(text.substr(text.find("\n\n")), '\n'))
            REQUIRE((line.size() < 80 && !line.starts_with('%') && !line.starts_with('[')));
    }
}

TEST_CASE("Clocks go into a record and come back") {
    Game game(Board(), TimeControl{300s, 3s});
    game.spend(4250ms);
    game.play(move_on(game.board(), "e4"));
    const std::string text = to_pgn(record_of(game));
    CHECK_THAT(text, has("[TimeControl \"300+3\"]") && has("[%clk 0:04:58.75]"));
    CHECK(game_from(*parse_first_game(text)).time_left(Color::white) == 298'750ms);
}

} // namespace

} // namespace heatmate
