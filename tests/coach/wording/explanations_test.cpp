#include "coach/move_analysis.hpp"
#include "coach/peer_stats.hpp"
#include "coach/wording/explanations.hpp"
#include "core/text.hpp"
#include "rules/legality.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace heatmate::coach {

namespace {

MoveVerdict verdict_of(const GameLine& game, Move move, NodeBudget effort) {
    CoachEngine coach_engine(effort);
    MoveAnalysis analysis = quick_analysis_of(coach_engine, game, move);
    analysis.moves_to_analyse = 80;
    return examine(coach_engine, analysis);
}

std::string explained(const Game& game, const char* move) {
    const MoveVerdict verdict =
        verdict_of(game.line(), move_on(game.board(), move), NodeBudget::study);
    REQUIRE(verdict.is_noteworthy());
    return explanation_of_mistake(game.board(), verdict).written();
}

std::string explained(const char* fen, const char* move) {
    return explained(Game(board_from(fen)), move);
}

Purpose best_purpose_on(const Board& board) {
    CoachEngine coach_engine(NodeBudget::check);
    WhatIf what_if = coach_engine.what_if();
    return purpose_of(board, natural_line(coach_engine, {board.setup(), {}}), what_if);
}

TEST_CASE("A guard that is given up is the cause, with the count of attackers") {
    CHECK_THAT(explained("r5k1/ppp1q1pp/2n1bn2/3pp3/4P3/2PPP2P/PP1N2P1/R2Q1RK1 w", "Nf3"),
               has("The knight was guarding e4.") && has("dxe4"));
    CHECK_THAT(explained("3q1rk1/rp3ppp/p1np4/8/8/3B1P1P/PRQ3P1/5RK1 b", "Nd4"),
               has("Bxh7+ wins the pawn on h7, since it is attacked twice and guarded only once"));
    CHECK_THAT(explained("5rk1/1b3ppp/p2pq3/2p5/p1N1P3/2R2Q2/P4PPP/1R4K1 w", "Re3"),
               has("The rook was guarding c4.") && has("Rxb7, which takes the bishop on b7"));
}

TEST_CASE("A threat that was there before is told as ignored, and the better move as meeting it") {
    CHECK_THAT(explained("r2q1rk1/p3bp1p/2Q1b1p1/2p5/3p4/2N2P2/PPPP1P1P/R1B2RK1 w", "Re1"),
               has("The knight on c3 was under attack, and still is.") && has("dxc3") &&
                   has("gets the knight on c3 out of danger"));
    CHECK_THAT(explained("5rk1/6p1/7p/2q1P3/2pp4/7P/2Q1NPP1/5RK1 w", "Kh2"),
               has("Black's threat of d3") && has("forks the queen and the knight on e2"));
}

TEST_CASE("The recapture that a person would try is refuted, though the engine avoids it") {
    CHECK_THAT(explained("r3kb1r/pppbqppp/5n2/1B2n3/8/5N2/PP3PPP/RNBQ1RK1 w kq", "Bxd7+"),
               has("Nxe5") && has("Qxe5 fails to Re1, which pins the queen to the king") &&
                   !has("the rook on a8"));
    CHECK_THAT(explained(game_of("e4 e5 Nf3"), "f6"), has("Nxe5") && has("fxe5 fails to Qh5+"));
}

TEST_CASE("A quiet reply is explained by what it attacks") {
    CHECK_THAT(explained(game_of("e4 e5 Nf3 Nf6 Nxe5 Nc6 Nxc6 dxc6 e5 Ne4"), "d3"),
               has("Bc5") && has("f2"));
    CHECK_THAT(explained("r3kb1r/ppp1qppp/8/4n3/8/8/PP3PPP/RNBQR1K1 b kq", "f6"),
               has("f4") && has("the knight on e5 while it is pinned to the queen"));
    CHECK_THAT(explained("r1b2rk1/pp1p1ppp/4pq2/2b5/8/2N2P2/PPPQPP1P/2KR1B1R w", "Bh3"),
               has("Ne4, which attacks the queen and the bishop on c5 at once"));
}

TEST_CASE("A trade is bad even at equal points") {
    CHECK_THAT(explained("r1bq1rk1/pppp1ppp/2n2n2/2b1p1N1/2B1P3/3P4/PPP2PPP/RNBQK2R w KQ", "Nxf7"),
               has("a bishop and a knight for a rook and a pawn"));
}

TEST_CASE("A stored verdict is explained again without an engine, in the same words") {
    const Game game = game_of("e4 e5 Nf3");
    const Move move = move_on(game.board(), "f6");
    const MoveVerdict first = verdict_of(game.line(), move, NodeBudget::check);
    const MoveVerdict again =
        judge(game.board(), move, first.best, first.reply, WhatIf(first.what_ifs));
    CHECK(explanation_of_mistake(game.board(), again) ==
          explanation_of_mistake(game.board(), first));
}

TEST_CASE("The harm of a failed try does not give the solution away") {
    const Game game(board_from("5rk1/1b3ppp/p2pq3/2p5/p1N1P3/2R2Q2/P4PPP/1R4K1 w"));
    const MoveVerdict verdict =
        verdict_of(game.line(), move_on(game.board(), "Re3"), NodeBudget::check);
    CHECK_THAT(harm_of(game.board(), verdict).written(), has("Qxc4") && !has("b7"));
}

TEST_CASE("A hint names the threat, then the idea, and only then the move") {
    const Board board = board_from("r2qkb1r/ppp1pppp/2bp1n2/3P4/4P3/2N5/PPP2PPP/R1BQK1NR b KQkq");
    const Hint hint = hint_for(board, best_purpose_on(board));
    CHECK_THAT(hint.idea.written(),
               has("White threatens dxc6") && has("out of danger") && !has("Bd7"));
    CHECK_THAT(hint.solution.written(), has("Bd7, which gets the bishop on c6 out of danger"));
}

/// Requires that each "the knight on c3" in a text is true of a board. Returns how many there are.
int count_named_pieces(const Text& text, const Board& board) {
    const std::vector<std::string> words = split_words(text.written());
    int count = 0;
    for (std::size_t index = 0; index + 2 < words.size(); ++index)
        for (const PieceKind kind : all_kinds) {
            const auto square = parse_square(words[index + 2].substr(0, 2));
            if (words[index] != name_of(kind) || words[index + 1] != "on" || !square)
                continue;
            CAPTURE(board.fen(), text.written());
            REQUIRE(board.at(*square) != nullptr);
            REQUIRE(board.at(*square)->kind() == kind);
            ++count;
        }
    return count;
}

TEST_CASE("In random games, no sentence names a piece that is not where it says") {
    Random random(Seed{35});
    std::vector<Board> starts = varied_starts();
    starts.insert(starts.end(), 4, Board());
    int named = 0;
    for (const Board& start : starts) {
        CoachEngine coach_engine(NodeBudget::glance);
        Board board = start;
        const Game game = random_game(random, 50, start);
        for (const Move move : game.line().moves) {
            const GameLine here{board.setup(), {}};
            const Board after = board_after(board, move);
            WhatIf what_if = coach_engine.what_if();
            const MoveVerdict verdict = judge(board, move, coach_engine.best_line(here),
                                              coach_engine.reply_to(here, move), what_if);
            // A move's explanation is read beside the position before it or after it.
            const Text text =
                verdict.is_noteworthy()
                    ? explanation_of_mistake(board, verdict) + " " + harm_of(board, verdict)
                    : explanation_of_good_move(board,
                                               purpose_of(board, verdict.played_line(), what_if));
            named += count_named_pieces(text, board) + count_named_pieces(text, after);
            if (!verdict.best.moves.empty()) {
                const Hint hint = hint_for(board, purpose_of(board, verdict.best, what_if));
                named += count_named_pieces(
                    join_texts({hint.idea, hint.solution, threats_on(board, what_if)}, " "), board);
            }
            board = after;
        }
    }
    CHECK(named > 1000);
}

} // namespace

} // namespace heatmate::coach
