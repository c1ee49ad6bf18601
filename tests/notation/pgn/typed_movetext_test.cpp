#include "notation/pgn/editing.hpp"
#include "notation/pgn/typed_movetext.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/pgn.hpp"

namespace heatmate {

namespace {

/// The game after some typed lines, and after a bar the last one's refusal.
std::string dictated(const std::vector<std::string>& lines,
                     PieceLetters letters = PieceLetters::english) {
    Cursor cursor;
    std::optional<MoveError> refusal;
    for (const std::string& line : lines)
        refusal = TypedMovetext(line, letters).play(cursor).refusal;
    return movetext_of(cursor) + (refusal ? " | " + refusal->reason : "");
}

TEST_CASE("Moves are taken however a score sheet is typed") {
    const std::string text =
        GENERATE("1. e4 e5 2. Nf3 Nc6", "e4 e5 Nf3 Nc6", "1.e4 e5 2.Nf3 Nc6", "1 e4 e5 2 nf3 nc6",
                 "1) e4 e5 2) Nf3 Nc6", "1. e4 1... e5 2. Nf3 2. ... Nc6", "e4, e5, Nf3, Nc6",
                 "1. e2-e4 e7-e5 2. Ng1-f3 Nb8-c6", "e2e4 e7e5 g1f3 b8c6",
                 "e2 e4 e7 e5 g1 f3 b8 c6", "1.\u00A0e4 1…e5 2. ♘f3 ♞c6",
                 "pawn to e4, e5, knight f3, knight from b8 to c6", "1. e4 e5\n2. Nf3\r\nNc6 *");
    INFO(text);
    CHECK(dictated({text}) == "1. e4 e5 2. Nf3 Nc6 *");
}

TEST_CASE("Words that belong together are one move") {
    CHECK(dictated({"e4 a6", "e4 e5"}) == "1. e4 a6 2. e5 *");
    CHECK(dictated({"Nf3 d5 g3 Nc6 Bg2 Be6 d3 Qd6 castles kingside castles long e4"}) ==
          "1. Nf3 d5 2. g3 Nc6 3. Bg2 Be6 4. d3 Qd6 5. O-O O-O-O 6. e4 *");
    CHECK(dictated({"Sf3 Sc6"}, PieceLetters::german) == "1. Nf3 Nc6 *");
}

TEST_CASE("Marks, comments and variations come along") {
    CHECK(
        dictated(
            {"{Go} 1. e4! e5 {So (it) is; yes} (1... c5 2. Nf3 (2. c3) +=) (-- d4) 2. f4 ; Hm"}) ==
        "{ Go } 1. e4 $1 e5 { So (it) is; yes } ( 1... c5 2. Nf3 $14 ( 2. c3 ) ) ( 1... -- 2. d4 ) "
        "2. f4 { Hm } *");
    CHECK(TypedMovetext("1. e4 (1. d4", PieceLetters::english).is_open());
    CHECK(TypedMovetext("1. e4 {So", PieceLetters::english).is_open());
    CHECK_FALSE(TypedMovetext("1) e4 {(} ; (", PieceLetters::english).is_open());
}

TEST_CASE("A first number goes back to its move, and a wrong one stops the rest") {
    CHECK(dictated({"1. e4 e5 2. Nf3", "1... c5"}) == "1. e4 e5 ( 1... c5 ) 2. Nf3 *");
    CHECK(dictated({"1. e4 e5", "1. e4 e5 2. f4"}) == "1. e4 e5 2. f4 *");
    CHECK(dictated({"1. e4", "1. e5"}) == "1. e4 e5 *");
    CHECK(dictated({"1. e4 e5 2. Nf3 3. Bb5 a6"}) ==
          "1. e4 e5 2. Nf3 * | 3. Bb5 does not fit here, where 2... comes next");
}

TEST_CASE("At a bad move those before it stay, it is named, and the rest can follow the mending") {
    Cursor cursor;
    TypedMovetext input("1. e4 e5 2. Nf4 Nc6 3. Bb5 1-0", PieceLetters::english);
    CHECK_THAT(input.play(cursor).refusal.value().reason, has("2. Nf4: "));
    CHECK(movetext_of(cursor) == "1. e4 e5 *");
    cursor.play(move_on(cursor.board(), "Nf3"));
    CHECK(input.resume(cursor).result == GameResult::white_won);
    CHECK(movetext_of(cursor) == "1. e4 e5 2. Nf3 Nc6 3. Bb5 *");
}

TEST_CASE("No text leaves a tree that cannot be read again") {
    const std::vector<std::string> words =
        split_words("e4 e5 d4 d5 Nf3 Nf6 ( ( ) ) { } 1. 2. 1... -- ! $300 1-0 ; exd5 e2");
    Random random(Seed{3});
    for (int round = 0; round < 300; ++round) {
        Cursor cursor;
        std::string text;
        for (int count = 0; count < 12; ++count)
            text += random.pick(words) + (random.below(4) == 0 ? "" : " ");
        TypedMovetext input("e4 e5 " + text, PieceLetters::english);
        for (input.play(cursor); !cursor.branches().empty() || random.below(2) == 0;) {
            cursor.go_to(random.below(2) == 0 ? 99 : 1);
            input.resume(cursor);
        }
        INFO(text);
        CHECK(to_pgn(*parse_first_game(to_pgn(cursor.game()))) == to_pgn(cursor.game()));
    }
}

} // namespace

} // namespace heatmate
