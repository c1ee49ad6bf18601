#include "notation/move_reader.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <array>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>

namespace heatmate {

namespace {

/// The move's squares, or the kind of answer and its reason.
std::string reading(const Board& board, std::string_view text) {
    const TypedMove typed = read_typed_move(board, text);
    if (const auto* move = std::get_if<Move>(&typed))
        return to_uci(*move);
    if (const auto* piece = std::get_if<SelectedPiece>(&typed))
        return "where to: " + to_uci(piece->moves);
    if (std::holds_alternative<UnfinishedPromotion>(typed))
        return "which piece";
    const auto& refusal = std::get<MoveError>(typed);
    return std::array{"not understood: ", "illegal: ", "ambiguous: "}[index_of(refusal.kind)] +
           refusal.reason;
}

void check_forms(const Board& board, std::initializer_list<std::string_view> forms,
                 const std::string& expected) {
    for (const std::string_view form : forms) {
        INFO(std::string(form));
        CHECK(reading(board, form) == expected);
    }
}

TEST_CASE("a move is typed in any usual way") {
    check_forms(Board(),
                {"e4", "E4", "e2e4", "e2 e4", "e2-e4", "E2E4", "e 2 e 4", " 1. e4! ", "Pe4",
                 "e2\u2013e4", "pawn to e4", "eva four"},
                "e2e4");
    check_forms(
        Board(),
        {"Nf3", "nf3", "NF3", "Ng1-f3", "Ngf3", "g1f3", "\u2658f3", "knight f3", "Knight to F3."},
        "g1f3");
    check_forms(game_of("e4 d5").board(), {"exd5", "ed5", "e4xd5", "EXD5", "e:d5", "pawn takes d5"},
                "e4d5");
    check_forms(game_of("e4 a6 e5 d5").board(), {"exd6", "exd6 e.p.", "exd6ep", "e5d6"}, "e5d6");
    const Board castler = board_from("4k3/8/8/8/8/8/8/R3K2R w KQ");
    check_forms(castler,
                {"O-O", "0-0", "o-o", "OO", "e1g1", "e1h1", "castle kingside", "short castle"},
                "e1g1");
    check_forms(castler, {"O-O-O", "0-0-0+", "e1c1", "castle queen side"}, "e1c1");
    check_forms(board_from("4k3/8/8/q7/8/8/8/R4K1R w"),
                {"castle takes queen", "castle takes queen on a5"}, "a1a5");
    check_forms(board_from("8/4P3/8/8/8/8/8/k3K3 w"),
                {"e8=Q", "e7e8q", "e8Q", "e8(Q)", "e8 queen", "e8=queen"}, "e7e8q");
}

TEST_CASE("a b is a file or a bishop") {
    const Board both = board_from("4k3/8/8/8/8/2n5/1P1B4/4K3 w");
    check_forms(both, {"bxc3", "b2c3"}, "b2c3");
    check_forms(both, {"Bxc3", "Bc3", "bishop takes c3"}, "d2c3");
    check_forms(both, {"bc3", "BXC3"},
                "ambiguous: it could be bxc3 (the pawn on b2) or Bxc3 (the bishop on d2)");
    check_forms(both, {"be3", "BE3"}, "d2e3");
    CHECK(reading(board_from("4k3/8/8/8/8/2n5/3B4/4K3 w"), "bxc3") == "d2c3");
    CHECK(reading(board_from("1nb1k3/8/8/8/8/8/8/4K3 b"), "b8d7") == "b8d7");
    CHECK_THAT(reading(board_from("2b1k3/8/8/8/8/8/8/4K3 b"), "b8d7"), has("no piece on b8"));
}

TEST_CASE("half a move leads to a question") {
    CHECK(reading(Board(), "e2") == "where to: e2e3 e2e4");
    check_forms(board_from("8/4P3/8/8/8/8/8/k3K3 w"), {"e8", "e7e8"}, "which piece");
    CHECK_THAT(reading(board_from("4k3/8/8/8/8/8/8/R3K2R w KQ"), "castle"),
               has("O-O (the king on e1) or O-O-O"));
}

TEST_CASE("a refusal says why in a player's words") {
    CHECK(reading(game_of("d4 e6 Nc3 Bb4").board(), "Ne4") ==
          "illegal: the knight on c3 is pinned to your king by the bishop on b4");
    CHECK(reading(board_from("4kr2/8/8/8/8/8/8/4K2R w K"), "O-O") ==
          "illegal: you cannot castle: f1 is attacked by the rook on f8");
    CHECK(reading(Board(), "O-O") == "illegal: you cannot castle: the bishop on f1 is in the way");
    CHECK(reading(Board(), "Bc4") == "illegal: the bishop on f1 is blocked by the pawn on e2");
    CHECK(reading(Board(), "bc4") == "illegal: the bishop on f1 is blocked by the pawn on e2");
    CHECK(reading(Board(), "Ne4") == "illegal: no white knight reaches e4");
    CHECK(reading(Board(), "Nd2") == "illegal: your own pawn stands on d2");
    CHECK(reading(Board(), "Nxf3") == "illegal: there is nothing to take on f3");
    CHECK(reading(Board(), "a1") == "illegal: the rook on a1 is blocked");
    CHECK_THAT(reading(Board(), "e5"), has("a pawn moves one square forward"));
    CHECK_THAT(reading(Board(), "e7e5"), has("is Black's"));
    CHECK_THAT(reading(Board(), "e4=Q"), has("only a pawn that reaches the last rank"));
    CHECK_THAT(reading(board_from("8/4P3/8/8/8/8/8/k3K3 w"), "e8=K"), has("promoted to a queen"));
    CHECK_THAT(reading(game_of("e4 f6 Qh5+").board(), "a6"), has("in check from the queen on h5"));
    CHECK_THAT(reading(game_of("e4 d5 e5 a6").board(), "exd6"), has("only straight after"));
    CHECK_THAT(reading(game_of("e4 e5 Ke2 Ke7 Ke1 Ke8").board(), "O-O"),
               has("king has already moved"));
    CHECK_THAT(reading(game_of("d4 d5 Nf3 Nf6").board(), "Nd2"), has("ambiguous"));
    check_forms(Board(), {"z9"}, "not understood: \"z9\" is not a move");
}

} // namespace

} // namespace heatmate
