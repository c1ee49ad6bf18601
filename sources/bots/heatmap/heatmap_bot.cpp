#include "bots/heatmap/heatmap_bot.hpp"

#include "notation/san.hpp"
#include "rules/legality.hpp"

namespace heatmate {

namespace {

MoveQueue scored_moves(const Board& board) {
    MoveQueue queue;
    for (const Move move : legal_moves(board))
        queue.push({move, total_of(judge_move(board, move))});
    return queue;
}

} // namespace

BotMove HeatmapBot::choose_move(const Game& game, const Thinking& /*thinking*/) {
    return pick_close_move(scored_moves(game.board()), margin, random_);
}

HeatmapView heatmap_view(const Board& board) {
    HeatmapView view;
    MoveQueue queue = scored_moves(board);
    for (const ScoredMove& best : shortlist(queue))
        view.candidates.push_back({to_san(board, best.move), judge_move(board, best.move)});
    for (; !queue.empty(); queue.pop())
        if (auto& score = view.best_score_on[queue.top().move.to]; !score)
            score = queue.top().score;
    return view;
}

} // namespace heatmate
