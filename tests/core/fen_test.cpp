#include "core/fen.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

namespace {

TEST_CASE("FEN is read as people paste it") {
    for (const TsvRow& row : read_table("fen.tsv")) {
        INFO(row[2]);
        const Expected<Board> board = Board::from_fen(row[0]);
        CHECK((board ? board->fen() : "REFUSE") == row[1]);
    }
}

TEST_CASE("what is copied along with a FEN does not change it") {
    const std::string fen = "r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 3 9";
    for (const std::string& pasted : std::vector<std::string>{
             "FEN: " + fen, "[FEN \"" + fen + "\"]", "position fen " + fen + "\r",
             "\u201c" + fen + "\u201d", "\ufeff" + fen + ";",
             "r3k2r/8/8/8/8/8/8/R3K2R\u00a0b\tKQkq \u2013 3 9",
             "r3k2r/8/8/8/8/8/8/R3K2R/ b HAha - 3 9",
             "https://chess.example/analysis/r3k2r/8/8/8/8/8/8/R3K2R_b_KQkq_-_3_9",
             "https://chess.example/a?fen=r3k2r/8/8/8/8/8/8/R3K2R%20b%20KQkq%20-%203%209"}) {
        INFO(pasted);
        CHECK(board_from(pasted).fen() == fen);
    }
}

TEST_CASE("a refused FEN names its fault") {
    const auto fault = [](std::string_view fen) { return Board::from_fen(fen).error().message; };
    CHECK_THAT(fault(""), has("empty"));
    CHECK_THAT(fault("4k3/8/8/7/8/8/8/4K3 w"), has("rank 5 has 7 squares"));
    CHECK_THAT(fault("4k3/8/8/8/8/8/8/4K3 w X"), has("castling"));
    CHECK_THAT(fault("4k3/8/8/8/8/8/8/4K3 w - e9"), has("en passant"));
    CHECK_THAT(fault("4k3/8/8/8/8/8/8/4K3 w - - -1 1"), has("halfmove clock"));
    CHECK_THAT(fault("4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999999999999"), has("move number"));
    CHECK_THAT(fault("4k3/8/8/8/8/8/8/4K3 w - - 0 1 e2e4"), has("e2e4"));
    CHECK_THAT(fault("4k3/8/8/8/8/8/8/3KK3 w"), has("2 kings"));
    CHECK_THAT(fault("7k/8/8/8/8/NNNNNNNN/NNNNNNNN/K7 w"), has("sixteen"));
}

TEST_CASE("EPD gives its counters as operations") {
    CHECK(to_fen(*parse_fen("4k3/8/8/8/8/8/8/R3K3 w - - hmvc 12; fmvn 40;")) ==
          "4k3/8/8/8/8/8/8/R3K3 w - - 12 40");
}

} // namespace

} // namespace heatmate
