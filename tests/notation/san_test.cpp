#include "notation/move_reader.hpp"
#include "notation/move_words.hpp"
#include "notation/san.hpp"
#include "rules/attacks.hpp"
#include "rules/legality.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <string>
#include <variant>

namespace heatmate {

namespace {

TEST_CASE("SAN says no more than it must") {
    for (const TsvRow& row : move_cases("san"))
        CHECK(to_san(board_from(row[2]), *parse_uci(row[3])) == row[4]);
}

TEST_CASE("a game's moves are written as they were on their own boards") {
    const Game game = game_of("e4 d5 exd5 Qxd5 Nc3 Qe5");
    CHECK(numbered_line(game.starting_board(), game.line().moves) ==
          "1. e4 d5 2. exd5 Qxd5 3. Nc3 Qe5+");
}

TEST_CASE("a line is numbered from wherever it starts") {
    const Board board = game_of("e4").board();
    CHECK(numbered_line(board, game_of("e5 Nf3 Nc6", board).line().moves) == "1... e5 2. Nf3 Nc6");
}

TEST_CASE("in random games every move reads back from its SAN, its squares and its words") {
    Random random(Seed{3});
    for (int round = 0; round < 10; ++round) {
        for (Board board : varied_starts()) {
            for (const Move move : random_game(random, 150, board).line().moves) {
                for (const std::string& text :
                     {to_san(board, move), to_uci(move), move_in_words(board, move)}) {
                    INFO(board.fen() << " " << text);
                    const TypedMove typed = read_typed_move(board, text);
                    REQUIRE(std::holds_alternative<Move>(typed));
                    REQUIRE(std::get<Move>(typed) == move);
                }
                REQUIRE(move_on(board, to_san(board, move)) == move);
                board.play(move);
            }
        }
    }
}

} // namespace

TEST_CASE("SAN marks every check and nothing else, whichever piece gives it") {
    Random random(Seed{4});
    std::vector<Board> boards{
        board_from("8/8/8/8/8/8/8/R3K1k1 w Q"), board_from("8/8/8/R2pP2k/8/8/8/K7 w - d6"),
        board_from("k7/8/8/3pP3/8/8/8/K6B w - d6"), board_from("8/5P1k/8/8/8/8/8/K7 w")};
    for (int game = 0; game < 60; ++game)
        boards.push_back(random_game(random, 20 + game).board());
    for (Board& board : boards) {
        for (const Move move : legal_moves(board)) {
            const std::string san = play_as_san(board, move);
            INFO(board.fen() << " " << san);
            REQUIRE((san.ends_with('+') || san.ends_with('#')) == is_in_check(board));
            board.undo();
        }
    }
}

} // namespace heatmate
