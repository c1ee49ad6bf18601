#include "coach/move_analysis.hpp"
#include "coach/peer_stats.hpp"
#include "coach/wording/explanations.hpp"
#include "core/text.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

/// Judges a move as one of a long game, unless it is said to be the only one analysed.
MoveVerdict examined(const char* fen, const char* move, std::size_t moves_to_analyse = 80) {
    const Board board = board_from(fen);
    CoachEngine coach_engine(NodeBudget::study);
    MoveAnalysis analysis =
        quick_analysis_of(coach_engine, {board.setup(), {}}, move_on(board, move));
    analysis.moves_to_analyse = moves_to_analyse;
    return examine(coach_engine, analysis);
}

std::string summary_of(const MoveVerdict& verdict) {
    return verdict.reason ? summary_of(*verdict.reason) : "";
}

bool allows(const MoveVerdict& verdict, Theme theme) {
    return verdict.reason && std::ranges::count(verdict.reason->allowed, theme) > 0;
}

TEST_CASE("A move that only looks bad at first is not blamed") {
    const auto [fen, move] = GENERATE(table<const char*, const char*>(
        {{"3rr3/8/2p3Pk/1p2nP1p/pP2p1P1/P1B1Nb1B/2P2K2/6R1 b", "hxg4"},
         {"rnbq1rk1/1p3pp1/p4n1p/8/2B4B/1Q3N2/PP3PPP/R3R1K1 w", "Ne5"}}));
    CAPTURE(move);
    CHECK(examined(fen, move).judgement == MoveClassification::sound);
}

TEST_CASE("A move that only gives up an edge is no blunder, and the one that loses is", "[long]") {
    const MoveVerdict passive =
        examined("3r2k1/2b3p1/2pqp2p/2p1p3/R3P3/3P1N1P/2Q2PP1/6K1 w", "Ra3", 1);
    CHECK(passive.judgement < MoveClassification::blunder);
    CHECK(to_uci(passive.reply.moves.at(1)) == "a3a6");
    CHECK_THAT(summary_of(passive), !has("loses a pawn"));
    CHECK(examined("3r2k1/2b3p1/R1p1p2p/4p3/2p1P3/3q1N1P/2Q2PP1/6K1 w", "Qa4", 1).judgement ==
          MoveClassification::blunder);
}

TEST_CASE("A reason names no loss that does not happen, and does not contradict itself") {

    CHECK_THAT(summary_of(examined("rnb2rk1/1pq2pp1/p4n1p/8/2B4B/5N2/PP3PPP/R2QR1K1 w", "Qb3")),
               !has("loses a"));
    const char* fen = "r1b2rk1/1pq2pp1/p1n2nNp/8/2B4B/2Q5/PP3PPP/R3R1K1 b";
    CHECK_THAT(harm_of(board_from(fen), examined(fen, "Re8")).written(),
               !(has("knight on f6") && has("wins a bishop")));
}

TEST_CASE("To allow a mate is told, however long it is and however bad things were") {
    CHECK_THAT(summary_of(examined("2kr3r/Qp1qbppp/2ppbn2/8/4P1P1/2N1BP2/PPP4P/2KR1B1R b", "b5")),
               has("allows mate in"));
    const MoveVerdict verdict = examined("r5k1/5ppp/8/8/8/8/5PPP/6K1 w", "Kh1");
    CHECK(verdict.judgement >= MoveClassification::mistake);
    CHECK(allows(verdict, Theme::back_rank_mate));
}

TEST_CASE("The engine's lines give a pawn's fork and a trap their names") {
    CHECK(allows(examined("rn2k2r/ppp2ppp/4qn2/8/3P4/2N5/PP2NPPP/R2QK2R b KQkq", "Nc6"),
                 Theme::fork));
    CHECK(allows(examined("4r1k1/1p3p1p/p1p2qpB/3p1b2/8/Q6P/PP3PP1/5RK1 w", "Kh2"),
                 Theme::trapped_piece));
}

TEST_CASE("A mate counts by how decided the game was") {
    const auto allowing = [](int best) {
        return judgement_of(Score::of_centipawns(best), Score::mated_in(3));
    };
    CHECK(allowing(-700) == MoveClassification::blunder);
    CHECK(allowing(-701) == MoveClassification::mistake);
    CHECK(allowing(-1000) == MoveClassification::inaccuracy);
    CHECK(judgement_of(Score::mating_in(2), Score::of_centipawns(800)) ==
          MoveClassification::mistake);
    CHECK(judgement_of(Score::mating_in(2), Score::mating_in(9)) == MoveClassification::sound);
    CHECK(judgement_of(Score::mated_in(9), Score::mated_in(1)) == MoveClassification::sound);
}

TEST_CASE("A hint in a pawn ending talks of the king and the opposition") {
    const Board board = board_from("8/8/8/4k3/8/8/4P3/4K3 w");
    CoachEngine coach_engine(NodeBudget::check);
    WhatIf what_if = coach_engine.what_if();
    const Purpose purpose =
        purpose_of(board, natural_line(coach_engine, {board.setup(), {}}), what_if);
    CHECK_THAT(hint_for(board, purpose).idea.written(),
               has("king") && has("opposition") && !has("centre"));
}

TEST_CASE("What other players do is told of a trap that catches most, and of a fine move") {
    const MoveVerdict forked =
        examined("rn2k2r/ppp2ppp/4qn2/8/3P4/2N5/PP2NPPP/R2QK2R b KQkq", "Nc6");
    CHECK(remark_on(forked, {Rating{1190}, 0.6}) ==
          "The trap is worth knowing: most players rated about 1200 fall into it.");
    CHECK(remark_on(forked, {Rating{1190}, 0.3}).empty());
    const MoveVerdict hung =
        examined("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq", "Qh4");
    CHECK(remark_on(hung, {Rating{1190}, 0.6}).empty());
    CHECK_THAT(remark_on({}, {Rating{1200}, 0.1, 0.7}), has("Well found"));
    CHECK(remark_on({}, {Rating{1200}, 0.6, 0.3}).empty());
}

TEST_CASE("Stronger players parry the scholar's mate more often") {
    const Game game = game_of("e4 e5 Bc4 Nc6 Qh5");
    CoachEngine coach_engine(NodeBudget::check);
    const MoveVerdict verdict = examine(
        coach_engine, quick_analysis_of(coach_engine, game.line(), move_on(game.board(), "Nf6")));
    CHECK(peer_stats_of(game.line(), verdict, Rating{600}).mistake_share >
          peer_stats_of(game.line(), verdict, Rating{2000}).mistake_share);
    CHECK(peer_stats_of(game.line(), verdict, Rating{1500}).stronger_good_share > 0.7);
}

} // namespace

} // namespace heatmate::coach
