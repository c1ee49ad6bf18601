#include "core/text.hpp"
#include "rules/legality.hpp"
#include "rules/material.hpp"
#include "rules/perft.hpp"
#include "rules/repetition.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace heatmate {

namespace {

TEST_CASE("the well-known move counts hold") {
    for (const TsvRow& row : read_table("perft.tsv")) {
        INFO(row[0]);
        Board board = board_from(row[0]);
        CHECK(std::to_string(perft(board, std::stoi(row[1]))) == row[2]);
    }
}

TEST_CASE("special moves leave the right position") {
    for (const TsvRow& row : move_cases("fen"))
        CHECK(game_of(row[3], board_from(row[2])).board().fen() == row[4]);
}

TEST_CASE("special moves are taken back") {
    for (const TsvRow& row : move_cases("undo")) {
        Board board = board_from(row[2]);
        board.play(move_on(board, row[3]));
        board.undo();
        CHECK(board.fen() == row[4]);
    }
}

TEST_CASE("moves that only look legal are refused") {
    for (const TsvRow& row : move_cases("illegal")) {
        INFO(row[1]);
        const std::size_t last = row[3].rfind(' ') + 1;
        const Game game = game_of(row[3].substr(0, last), board_from(row[2]));
        CHECK_FALSE(is_legal(game.board(), *parse_uci(row[3].substr(last))));
    }
}

TEST_CASE("a promotion writes three histories, and undo destroys the new piece") {
    Board board = board_from("r3k3/1P6/8/8/8/8/8/4K3 w - - 0 1");
    const Piece* pawn = board.at("b7"_sq);
    const Piece* rook = board.at("a8"_sq);
    board.play(move_on(board, "bxa8=Q"));
    CHECK_FALSE(pawn->is_on_board());
    CHECK_FALSE(rook->is_on_board());
    CHECK(board.at("a8"_sq)->history().size() == 1);
    CHECK(captured_by(board, Color::white) == std::vector{PieceKind::rook});
    CHECK(captured_by(board, Color::black).empty());
    board.undo();
    CHECK(board.at("b7"_sq) == pawn);
    CHECK(board.at("a8"_sq) == rook);
    CHECK(board.pieces(Color::white).size() == 2);
}

TEST_CASE("a copy of a board has its own pieces and the whole history") {
    const Game game = game_of("e4 d5 exd5");
    Board copy = game.board();
    copy.undo();
    CHECK(copy.holds("d5"_sq, {Color::black, PieceKind::pawn}));
    CHECK(game.board().holds("d5"_sq, {Color::white, PieceKind::pawn}));
}

TEST_CASE("in random games undo restores every earlier FEN, and each FEN reads back") {
    Random random(Seed{1});
    for (int round = 0; round < 8; ++round) {
        for (Board board : varied_starts()) {
            std::vector<std::string> fens;
            for (const Move move : random_game(random, 200, board).line().moves) {
                fens.push_back(board.fen());
                REQUIRE(Board::from_fen(fens.back(), board.variant())->fen() == fens.back());
                board.play(move);
            }
            for (; !fens.empty(); fens.pop_back()) {
                board.undo();
                REQUIRE(board.fen() == fens.back());
            }
        }
    }
}

TEST_CASE("repetition from the histories agrees with a plain count of positions") {
    Random random(Seed{2});
    int threefolds = 0;
    for (int round = 0; round < 20; ++round) {
        for (Board board : varied_starts()) {
            std::map<std::string, int> seen;
            MoveList played;
            for (int ply = 0; ply < 100 && has_legal_move(board); ++ply) {
                TsvRow fields = split_words(board.fen());
                fields.resize(4);
                const int count = ++seen[join(fields, " ")];
                REQUIRE(occurrences(board) == count);
                threefolds += count >= 3 ? 1 : 0;
                // Going back whenever possible, most of the time, makes repetitions common.
                const Move back = ply < 2 ? Move{} : Move{played[ply - 2].to, played[ply - 2].from};
                played.push_back(random.below(4) != 0 && is_legal(board, back)
                                     ? back
                                     : random.pick(legal_moves(board)));
                board.play(played.back());
            }
        }
    }
    CHECK(threefolds > 100);
}

TEST_CASE("an exchange counts recaptures and respects pins") {
    CHECK(exchange_gain(board_from("4k3/8/2p5/3n4/4P3/8/8/4K3 w"), "d5"_sq) == 2);
    CHECK(exchange_gain(board_from("4k3/8/2p5/3n4/8/8/8/3QK3 w"), "d5"_sq) == 0);
    CHECK(exchange_gain(board_from("4r1k1/8/8/3n4/4P3/8/8/4K3 w"), "d5"_sq) == 0);
}

} // namespace

} // namespace heatmate
