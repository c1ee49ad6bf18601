#include "coach/move_analysis.hpp"

#include "coach/mate_by_checks.hpp"
#include "coach/peer_stats.hpp"
#include "rules/game.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

constexpr double least_doubtful_drop = 4.5;

double drop_in(const MoveAnalysis& analysis) {
    return drop_between(analysis.best.score, -analysis.reply.score);
}

bool is_doubtful(const MoveAnalysis& analysis) {
    return drop_in(analysis) >= least_doubtful_drop ||
           judgement_of(analysis.best.score, -analysis.reply.score) != MoveClassification::sound;
}

/// Searches the played move and the best move in one search, since two separate searches can differ
/// by more than the moves do.
void search_together(CoachEngine& coach_engine, MoveAnalysis& analysis,
                     RelativeSearchEffort share) {
    const std::vector<engine::Variation> lines =
        coach_engine.lines_of(analysis.game, {analysis.best.moves.front(), analysis.move}, share);
    const auto own = std::ranges::find(lines, analysis.move,
                                       [](const auto& line) { return line.moves.front(); });
    if (own == lines.end() || lines.size() < 2)
        return;
    analysis.best = lines.front();
    // Where the move ends the game, the rules have the last word.
    if (!analysis.reply.moves.empty())
        analysis.reply = rest_of(*own);
}

/// Searches a doubtful move again, most deeply where the result could change its classification.
void search_deeper(CoachEngine& coach_engine, MoveAnalysis& analysis) {

    constexpr double plain_blunder = 25;
    const bool is_brief = analysis.second_look == MoveAnalysis::SecondLook::brief;
    const int times =
        is_brief ? 1 : std::clamp(32 / static_cast<int>(analysis.moves_to_analyse), 1, 8);
    const RelativeSearchEffort look =
        is_brief ? RelativeSearchEffort::half : RelativeSearchEffort::usual;
    const auto is_close_call = [&] {
        return drop_in(analysis) >= (times > 1 ? least_doubtful_drop : near_mistake) &&
               drop_in(analysis) < plain_blunder;
    };
    const auto has_better_move = [&] {
        return is_doubtful(analysis) && !analysis.best.moves.empty() &&
               analysis.best.moves.front() != analysis.move;
    };
    if (drop_in(analysis) >= near_mistake || is_close_call())
        analysis.best =
            coach_engine.best_line(analysis.game, is_close_call() ? look * times : look);
    if (has_better_move() && !is_close_call())
        search_together(coach_engine, analysis, look);
    if (has_better_move() && is_close_call())
        search_together(coach_engine, analysis,
                        is_brief ? RelativeSearchEffort::usual
                                 : RelativeSearchEffort::close * times);
}

void look_for_mate_by_checks(MoveAnalysis& analysis) {
    if (analysis.best.moves.empty() || analysis.best.score.is_mated() ||
        analysis.reply.moves.empty() || analysis.reply.score.is_mate())
        return;
    const auto mate_after = [&analysis](Move move) {
        Board board = board_at_end(analysis.game);
        board.play(move);
        return mate_by_checks_on(std::move(board));
    };
    if (const auto mate = mate_after(analysis.move);
        mate && !mate_after(analysis.best.moves.front()))
        analysis.reply = *mate;
}

} // namespace

MoveAnalysis quick_analysis_of(CoachEngine& coach_engine, const GameLine& game, Move move) {
    engine::Variation reply = coach_engine.reply_to(game, move, RelativeSearchEffort::quick);
    return {game, move, coach_engine.best_line(game, RelativeSearchEffort::quick),
            std::move(reply)};
}

MoveVerdict examine(CoachEngine& coach_engine, MoveAnalysis analysis) {
    if (is_doubtful(analysis))
        search_deeper(coach_engine, analysis);
    look_for_mate_by_checks(analysis);
    MoveVerdict verdict =
        judge(board_at_end(analysis.game), analysis.move, std::move(analysis.best),
              std::move(analysis.reply), coach_engine.what_if(analysis.rating));
    survey_likely_moves(coach_engine, analysis.game, verdict);
    if (!verdict.is_noteworthy() && !verdict.bad_moves.empty())
        look_for_purpose(coach_engine, board_at_end(analysis.game), verdict);
    return verdict;
}

void look_for_purpose(CoachEngine& coach_engine, const Board& board, MoveVerdict& verdict) {
    WhatIf what_if = coach_engine.what_if();
    purpose_of(board, verdict.played_line(), what_if);
    verdict.what_ifs = what_if.answers();
}

} // namespace heatmate::coach
