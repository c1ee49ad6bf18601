#include "coach/explain/features.hpp"
#include "coach/wording/narrator.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace heatmate::coach {

namespace {

std::string in_words(const Board& board, const Feature& feature) {
    return code_of(feature.theme()) + ": " +
           Narrator(board).feature(feature, board.side_to_move()).written();
}

/// The most telling thing that the first move of a line gains.
std::string gain_by(const Board& board, const char* line, int centipawns = 0) {
    const std::vector<Feature> gains =
        gains_of(board, {Score::of_centipawns(centipawns), game_of(line, board).line().moves});
    return gains.empty() ? "none" : in_words(board, gains.front());
}

std::string cost_of(const Board& board, const char* move) {
    const auto concession = concession_of(board, move_on(board, move));
    return concession ? in_words(board, *concession) : "none";
}

TEST_CASE("A move in the opening develops, or gives up castling, or does neither") {
    const Board board = game_of("e4 e5").board();
    CHECK(gain_by(board, "Nc3 Nf6") == "development: develops the knight on b1");
    CHECK(cost_of(board, "Ke2") == "kingSafety: gives up castling");
    CHECK(cost_of(board, "a3") == "none");
}

TEST_CASE("What only happens later in a line is not put down to its first move") {
    CHECK(gain_by(game_of("e4 e5").board(), "h3 Nf6 Nc3 Bb4 Nf3 Bxc3 dxc3") == "none");
}

TEST_CASE("Taking back with the wrong piece doubles the pawns") {
    const Board board = drawn_board(R"(
        r . . . . . k .
        p p p . . p p p
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . b . . . . .
        P P P . N P P P
        R . . . . . K .)");
    CHECK(cost_of(board, "bxc3") == "pawnStructure: doubles White's pawns on the c-file");
    CHECK(cost_of(board, "Nxc3") == "none");
}

TEST_CASE("A pawn that is let past has none left to stop it") {
    const Board board = drawn_board(R"(
        . r . . . . k .
        . . . . . . p p
        . . . . . . . .
        . . . . . . . .
        . . p . . . . .
        . P . . . . . .
        . . . . . . P P
        R . . . . . K .)");
    CHECK(gain_by(board, "bxc4 h6") == "passedPawn: gives White a passed pawn");
    CHECK(gain_by(game_of("b4", board).board(), "c3 h3") == "passedPawn: pushes the passed pawn");
}

TEST_CASE("A rook is let in to the seventh rank") {
    const Board board = drawn_board(R"(
        . . . r . . k .
        p p . . . p p p
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        P P . . . P P P
        R . . . . K . .)");
    CHECK(gain_by(game_of("Rb1", board).board(), "Rd2 h3") ==
          "activity: gets the rook to the seventh rank");
}

TEST_CASE("A trade can lead to a bad pawn ending") {
    const Board board = drawn_board(R"(
        . . . . . . . .
        . . r . . p p .
        . . . k . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . P .
        . . R . . . K .)");
    CHECK(gain_by(game_of("Rxc7", board).board(), "Kxc7 Kf2", 400) ==
          "badTrade: leads to a pawn ending that Black wins");
}

TEST_CASE("A trade into a good pawn ending can be missed") {
    const Board board = drawn_board(R"(
        . . . . . . . .
        . . r . . . p .
        . . . k . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . P P .
        . . R . . . K .)");
    CHECK(gain_by(board, "Rxc7 Kxc7 Kf1", 400) ==
          "badTrade: leads to a pawn ending that White wins");
    CHECK_THAT(gain_by(board, "Rxc7 Kxc7 Kf1", 0), !has("wins"));
}

TEST_CASE("A king misses the opposition") {
    const Board board = drawn_board(R"(
        . . . . . . . .
        . . . . . . . .
        . . . . k . . .
        . . . . . . . .
        . . . . . . . .
        . . . K . . . .
        . . . . P . . .
        . . . . . . . .)");
    CHECK(gain_by(board, "Ke4 Kd6") ==
          "opposition: takes the opposition, so that Black's king must give way");
    CHECK_THAT(gain_by(board, "e3 Kd5"), !has("opposition"));
}

TEST_CASE("A king steps out of a pawn's square") {
    const Board board = drawn_board(R"(
        . . . . . . . k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        p . . . . . . .
        . . . . K . . .
        . . . . . . . P
        . . . . . . . .)");
    CHECK(gain_by(game_of("Kf3", board).board(), "a3 Ke2", 600) ==
          "pawnRace: runs with a pawn that White's king cannot catch");
    CHECK_THAT(gain_by(game_of("Kd3", board).board(), "a3 Kc2", 600), !has("cannot catch"));
}

} // namespace

} // namespace heatmate::coach
