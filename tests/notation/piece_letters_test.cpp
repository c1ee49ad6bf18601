#include "notation/move_reader.hpp"
#include "notation/san.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <string>
#include <variant>

namespace heatmate {

namespace {

std::string typed_after(std::string_view moves, std::string_view text, PieceLetters letters) {
    const Board board = game_of(moves).board();
    const TypedMove typed = read_typed_move(board, text, letters);
    const auto* refusal = std::get_if<MoveError>(&typed);
    return refusal != nullptr ? refusal->reason : to_san(board, std::get<Move>(typed));
}

constexpr std::string_view pawn_or_queen_takes = "e4 e5 Nc3 d5 h3 h6 d3 dxe4 Qe2 h5";

TEST_CASE("A capital that may be another language's piece is never quietly a pawn") {
    using enum PieceLetters;
    CHECK_THAT(typed_after(pawn_or_queen_takes, "Dxe4", english),
               has("dxe4") && has("Qxe4") && has("--letters de"));
    CHECK_THAT(typed_after(pawn_or_queen_takes, "Cf3", english),
               has("--letters es, fr or it") && !has("pawn"));
    CHECK(typed_after("e4 d5", "Exd5", english) == "exd5");
    CHECK(typed_after("c4 d5", "Cxd5", english) == "cxd5");
    CHECK(typed_after("", "Pe4", english) == "e4");
}

TEST_CASE(
    "Moves are typed in one's own letters, and words, figurines and spare English letters stay") {
    using enum PieceLetters;
    CHECK(typed_after(pawn_or_queen_takes, "Dxe4", german) == "Qxe4");
    CHECK(typed_after(pawn_or_queen_takes, "dxe4", german) == "dxe4");
    CHECK(typed_after("", "sf3", german) == "Nf3");
    CHECK(typed_after("", "Nf3", german) == "Nf3");
    const std::string_view both_reach_f1 = "e4 e5 Nf3 Nf6 Bc4 Bc5";
    CHECK(typed_after(both_reach_f1, "Rf1", french) == "Kf1");
    CHECK(typed_after(both_reach_f1, "Rf1", german) == "Rf1");
    CHECK(typed_after(both_reach_f1, "rook f1", french) == "Rf1");
    CHECK(typed_after(both_reach_f1, "♖f1", french) == "Rf1");
    CHECK(typed_after("a4 b5 axb5 a6 bxa6 Bb7 axb7 e5", "bxa8=T", dutch) == "bxa8=R");
}

} // namespace

} // namespace heatmate
