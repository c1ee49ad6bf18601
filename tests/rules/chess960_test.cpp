#include "core/fen.hpp"
#include "core/text.hpp"
#include "engine/perft.hpp"
#include "notation/move_reader.hpp"
#include "notation/san.hpp"
#include "rules/perft.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <set>
#include <string>

namespace heatmate {

namespace {

Board chess960_board(std::string_view fen) {
    return *Board::from_fen(fen, Variant::chess960);
}

std::string white_back_rank(const PositionSetup& setup) {
    return split(split_words(to_fen(setup)).front(), '/').back();
}

TEST_CASE("The 960 starts differ, have the king between the rooks, and bear their usual numbers") {
    std::set<std::string> ranks;
    for (int number = 0; number < chess960_starts; ++number) {
        const std::string rank = white_back_rank(chess960_setup(number));
        REQUIRE((rank.find('R') < rank.find('K') && rank.find('K') < rank.rfind('R')));
        REQUIRE((rank.find('B') + rank.rfind('B')) % 2 == 1);
        ranks.insert(rank);
    }
    CHECK(ranks.size() == 960);
    CHECK(white_back_rank(chess960_setup(0)) == "BBQNNRKR");
    CHECK(white_back_rank(chess960_setup(usual_chess960_start)) == "RNBQKBNR");
    CHECK(white_back_rank(chess960_setup(959)) == "RKRNNQBB");
}

TEST_CASE("In Chess960 king and rook may swap or stay put, and undo brings them back") {
    const auto [before, castling, after] = GENERATE(table<std::string, std::string, std::string>({
        {"5KR1", "O-O", "5RK1"},
        {"6KR", "O-O", "5RK1"},
        {"4KR2", "O-O", "5RK1"},
        {"RK6", "O-O-O", "2KR4"},
        {"1KR5", "O-O", "5RK1"},
        {"5RK1", "O-O-O", "2KR4"},
    }));
    const std::string fen = "k7/p7/8/8/8/8/8/" + before + (castling == "O-O" ? " w K" : " w Q");
    Board board = chess960_board(fen);
    CHECK(play_as_san(board, move_on(board, castling)) == castling);
    CHECK(board.fen() == "k7/p7/8/8/8/8/8/" + after + " b - - 1 1");
    board.undo();
    CHECK(board.fen() == fen + " - 0 1");
}

TEST_CASE("A castling that Chess960 forbids is explained") {
    const auto why = [](const char* fen) {
        return read_written_move(chess960_board(fen), "O-O-O").error().reason;
    };
    CHECK_THAT(why("7k/8/8/8/8/8/8/rR2K3 w Q"), has("check on c1 from the rook on a1"));
    CHECK_THAT(why("7k/8/8/8/8/8/8/RK1N4 w Q"), has("the knight on d1 is in the way"));
    CHECK_THAT(why("4r2k/8/8/8/8/8/8/R5K1 w Q"), has("e1 is attacked"));
}

TEST_CASE("A king's step is a step, and its long way or its move onto the rook is castling") {
    const Board board = chess960_board("k7/8/8/8/8/8/8/1R3K1R w KQ");
    for (const auto& [typed, san] : {std::pair{"f1g1", "Kg1"},
                                     {"Kg1", "Kg1"},
                                     {"f1h1", "O-O"},
                                     {"f1b1", "O-O-O"},
                                     {"f1c1", "O-O-O"}})
        CHECK(to_san(board, move_on(board, typed)) == san);
}

TEST_CASE("A FEN names a rook's file only where it must, and files can say that it is Chess960") {
    const auto written = [](const Board& board) { return split_words(board.fen())[2]; };
    CHECK(written(board_from("rk5r/8/8/8/8/8/1P6/RR2K2R w HBha")) == "KBkq");
    CHECK(written(chess960_board("rk5r/8/8/8/8/8/1P6/RR2K2R w KQkq")) == "KQkq");
    CHECK(board_from("rk5r/8/8/8/8/8/8/R3K2R w HAha").variant() == Variant::chess960);
    CHECK(board_from("r3k2r/8/8/8/8/8/8/R3K2R w HAha").variant() == Variant::standard);
    CHECK(written(board_from("rk5r/8/8/8/8/8/8/R3K2R w KQkq")) == "KQ");
    CHECK_THAT(parse_fen("4k3/8/8/8/8/8/8/4K3 w G").error().message, has("files of rooks"));
}

TEST_CASE("Both boards count the paths of Chess960 as Stockfish does") {
    const auto [fen, paths] = GENERATE(table<std::string, std::uint64_t>({
        {"1r3kr1/1P6/8/8/8/8/6p1/RR1K3R w HBgb", 17340},
        {"1rk1r3/8/8/8/8/8/8/4R1KR b HEeb", 11444},
        {"qrk4r/8/8/8/8/8/8/QRK2R1r w FBhb", 31201},
        {"Rr2k1r1/8/8/8/8/8/8/5KRq w Ggb", 6675},
    }));
    Board board = chess960_board(fen);
    CHECK(perft(board, 3) == paths);
    CHECK(engine::count_paths(board.setup(), 3) == paths);
}

} // namespace

} // namespace heatmate
