#include "coach/accuracy.hpp"
#include "coach/verdict.hpp"
#include "coach/wording/explanations.hpp"
#include "core/text.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <array>
#include <string>

namespace heatmate::coach {

namespace {

using namespace coach;

/// The summary of a move's reason, given lines as the engine would. Scores are for the player.
std::string reason_for(const char* fen, const char* played_line, Score after, const char* best_line,
                       Score before) {
    const Board board = board_from(fen);
    const MoveList played = game_of(played_line, board).line().moves;
    const MoveVerdict verdict =
        judge(board, played.front(), {before, game_of(best_line, board).line().moves},
              {-after, {played.begin() + 1, played.end()}});
    const std::string summary = verdict.reason ? summary_of(*verdict.reason) : "";
    return summary.empty() ? "none" : summary;
}

std::string loss_reason(const char* fen, const char* played_line, const char* best_line) {
    return reason_for(fen, played_line, Score::of_centipawns(-450), best_line, Score());
}

TEST_CASE("A loss is counted after the recapture") {
    CHECK(loss_reason("r3k3/p7/8/8/8/8/P5B1/4K3 b", "Ke7 Bxa8 Kd6", "Rc8") == "loses a rook");
    CHECK(loss_reason("r3k3/p1n5/8/8/8/8/P5B1/4K3 b", "Ke7 Bxa8 Nxa8 Kd2", "Rc8") ==
          "loses a rook for a bishop");
    CHECK(reason_for("4k3/8/8/8/2p5/P7/1P6/4K3 w", "b4 cxb3 Kd2", Score::of_centipawns(-150), "Kd2",
                     Score()) == "loses a pawn");
}

TEST_CASE("Only a capture takes back") {
    const auto words_on = [](const char* moves, const char* best) {
        const Board board = game_of(moves).board();
        WhatIf what_if;
        return hint_for(board,
                        purpose_of(board, {Score(), game_of(best, board).line().moves}, what_if))
            .idea.written();
    };
    CHECK_THAT(words_on("e4 d5 exd5", "Qxd5 Nc3"), has("takes back"));
    CHECK_THAT(words_on("e4 Nf6 e5 d5 exd6", "Nd5 c4"), !has("takes back"));
}

// A piece that is merely attacked could flee, so a line that leaves it there gives no reason.
TEST_CASE("A fork needs two targets, and the line must win one") {
    CHECK(loss_reason("r3k3/p6p/8/3N4/8/8/P7/4K3 b", "h6 Nc7+ Kd7 Nxa8 Kc6", "Kd7") ==
          "loses a rook to a fork");
    CHECK(loss_reason("r3k3/p6p/8/3N4/8/8/P7/4K3 b", "h6 Nc7+ Kd7 Nd5 Kc6", "Kd7") == "none");
    CHECK(loss_reason("r6k/p6p/8/3N4/8/8/P7/4K3 b", "h6 Nc7 h5 Nxa8 h4", "Rd8") == "none");
}

TEST_CASE("A pin needs something dearer behind") {
    CHECK(loss_reason("4k3/7p/8/3q4/8/8/P4K2/R7 b", "Qe6 Re1 h6 Rxe6+ Kf7", "Kf7") ==
          "loses the queen to a pin");
    CHECK(loss_reason("6k1/7p/8/3q4/8/8/P4K2/R7 b", "Qe6 Re1 h6 Rxe6 Kf7", "Kf7") == "none");
}

TEST_CASE("A skewer needs the front piece to give way") {
    CHECK(loss_reason("4q3/3k3p/8/8/8/8/P4K2/R7 b", "Ke6 Re1+ Kd5 Rxe8 h5", "Kc7") ==
          "loses the queen to a skewer");
    CHECK(loss_reason("4q3/3k3p/8/8/8/8/P4K2/R7 b", "Kd6 Re1 Kd5 Rxe8 h5", "Kc7") == "none");
}

TEST_CASE("A discovered attack needs the line to be opened") {
    CHECK(loss_reason("6k1/4q2p/8/8/8/3B4/P7/3R2K1 b", "Qd7 Bxh7+ Kxh7 Rxd7+ Kg6", "Kg7") ==
          "loses the queen and a pawn for a bishop to a discovered attack");
    CHECK(loss_reason("6k1/4q2p/8/8/8/8/P1B5/3R2K1 b", "Qd7 Bxh7+ Kxh7 Rxd7+ Kg6", "Kg7") ==
          "loses the queen and a pawn for a bishop");
}

TEST_CASE("A mate is allowed or missed only if the line ends in one") {
    const char* fen = "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 b";
    CHECK(reason_for(fen, "Ra2 Rd8#", Score::mated_in(1), "h6", Score()) == "allows mate in 1");
    CHECK(reason_for(fen, "h6 Rd8+", Score::mated_in(1), "g6", Score()) == "none");
    const char* smothered = "5r1k/6pp/7N/3Q4/8/8/8/6K1 w";
    CHECK(reason_for(smothered, "Ng4 h5", Score::of_centipawns(600), "Qg8+ Rxg8 Nf7#",
                     Score::mating_in(2)) == "misses mate in 2");
    CHECK(reason_for(smothered, "Ng4 h5", Score::of_centipawns(600), "Qg8+ Rxg8",
                     Score::mating_in(2)) == "none");
}

TEST_CASE(
    "A refutation holds the move itself, even where the engine gives a mate without its line") {
    const Board board = board_from("2q3k1/8/8/3p4/8/8/8/4Q1K1 w");
    const MoveList played = game_of("Qe4", board).line().moves;
    const MoveVerdict verdict =
        judge(board, played.front(), {Score(), game_of("Qe3", board).line().moves},
              {Score::mating_in(8), {}});
    CHECK(summary_of(verdict.reason.value()) == "allows mate in 8");
    CHECK(refutation_in(verdict) == played);
}

TEST_CASE("A piece is missed as free only if it is") {
    const auto missed = [](const char* fen, const char* best) {
        return reason_for(fen, "h3 Kf8", Score(), best, Score::of_centipawns(350));
    };
    CHECK(missed("6k1/7p/8/4n3/8/8/1B5P/6K1 w", "Bxe5 Kf7") == "misses the win of a knight");
    CHECK(missed("6k1/7p/3p4/4n3/8/8/1B5P/6K1 w", "Bxe5 dxe5 Kf2") == "none");
}

TEST_CASE("A promotion and a stalemate are reasons when they happen") {
    CHECK(loss_reason("r7/P5k1/8/8/8/8/7P/6K1 b", "Rh8 h3 Rh5 a8=Q Kg6", "Re8") ==
          "lets a pawn promote");
    CHECK(loss_reason("r7/P5k1/8/8/8/8/7P/6K1 b", "Rh8 h3 Rb8 h4 Ra8", "Re8") == "none");
    CHECK(reason_for("k7/8/1K6/8/8/8/7P/2Q5 w", "Qc7", Score(), "h4", Score::of_centipawns(900)) ==
          "draws at once");
}

TEST_CASE("The measures are those that Lichess publishes") {
    CHECK(with_decimals(win_percent(Score::of_centipawns(100)), 2) == "59.10");
    CHECK(win_percent(Score::mating_in(3)) == win_percent(Score::of_centipawns(1000)));
    CHECK(with_decimals(move_accuracy(10), 2) == "64.58");
    CHECK(judgement_of(4.9) == MoveClassification::sound);
    CHECK(judgement_of(10) == MoveClassification::mistake);
    CHECK(judgement_of(15) == MoveClassification::blunder);
    // White's moves have accuracies 100 and 64.58, and weights 0.5 and 5: the means are 78.48
    // and 67.80.
    const auto accuracy = game_accuracy(std::array{50.0, 50.0, 50.0, 40.0}, Color::white);
    CHECK(with_decimals(*accuracy[Color::white], 1) == "73.1");
    CHECK(with_decimals(*accuracy[Color::black], 1) == "100.0");
}

} // namespace

} // namespace heatmate::coach
