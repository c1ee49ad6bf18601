#include "core/text.hpp"
#include "notation/pgn/comments.hpp"
#include "notation/pgn/cursor.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/writer.hpp"
#include "rules/legality.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/pgn.hpp"

#include <algorithm>
#include <sstream>

namespace heatmate {

namespace {

std::string sans_of(const std::vector<const PgnMove*>& moves) {
    std::string text;
    for (const PgnMove* move : moves)
        text += (text.empty() ? "" : " ") + move->san;
    return text;
}

TEST_CASE("A cursor finds every branch, however it is nested, and comes back out of it") {
    Cursor cursor = cursor_on("1. e4 e5 (1... c5 (1... e6 2. d4) 2. Nf3) (1... d5) 2. f4 *");
    cursor.forward();
    CHECK(sans_of(cursor.branches()) == "e5 c5 e6 d5");
    cursor.forward(2);
    CHECK(sans_of(cursor.line()) == "e4 e6 d4");
    cursor.go_to(99);
    CHECK(cursor.board().fen() == game_of("e4 e6 d4").board().fen());
    cursor.go_to(1);
    CHECK(sans_of(cursor.line()) == "e4 e5 f4");
}

TEST_CASE("A move is followed if it is there, and else becomes the last variation") {
    Cursor cursor = cursor_on("1. e4 { Mine. } (1. d4) e5 *");
    for (const char* san : {"d4", "c4", "e4"}) {
        cursor.play(move_on(cursor.board(), san));
        CHECK(cursor.last_move()->san == san);
        cursor.back();
    }
    CHECK(movetext_of(cursor) == "1. e4 { Mine. } ( 1. d4 ) ( 1. c4 ) 1... e5 *");
}

TEST_CASE("A promoted line keeps its comments, and the others their order") {
    Cursor cursor = cursor_on("1. e4 e5 (1... c5) ({ Or } 1... e6 2. d4) { Solid. } 2. f4 *");
    cursor.forward();
    std::vector<PgnLine> lines = cursor.take_branches();
    CHECK(movetext_of(cursor) == "1. e4 *");
    std::rotate(lines.begin(), lines.end() - 1, lines.end());
    cursor.put_branches(lines);
    CHECK(movetext_of(cursor) ==
          "1. e4 { Or } 1... e6 ( 1... e5 2. f4 ) ( 1... c5 ) 2. d4 { Solid. } *");
}

TEST_CASE("After any walk and any edits the board is that of the line, and the game reads back") {
    Random random(Seed{14});
    Cursor cursor = cursor_on("1. e4 e5 (1... -- 2. d4) *");
    for (int step = 0; step < 1500; ++step) {
        const std::size_t choice = random.below(10);
        if (choice < 3 && cursor.ply() > 0)
            cursor.back();
        else if (choice < 6 && !cursor.branches().empty())
            cursor.forward(random.below(cursor.branches().size()));
        else if (choice == 6)
            cursor.go_to(random.below(8));
        else if (has_legal_move(cursor.board()))
            cursor.play(random.pick(legal_moves(cursor.board())));
        REQUIRE(board_at_end(cursor.played()).fen() == cursor.board().fen());
    }
    CHECK(cursor_on(to_pgn(cursor.game())).game().main_line == cursor.game().main_line);
}

TEST_CASE("A move's remarks leave out what is meant for programs") {
    Cursor cursor = cursor_on("1. e4!? $14 { [%eval 0.2] Best [by test] [%clk 0:05:00] } *");
    cursor.forward();
    CHECK(comment_text_of(*cursor.last_move()) == "Best [by test]");
    CHECK(suffix_of(*cursor.last_move()) == "!?");
}

} // namespace

} // namespace heatmate
