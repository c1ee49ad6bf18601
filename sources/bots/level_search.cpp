#include "bots/levels.hpp"
#include "rules/game.hpp"
#include "rules/material.hpp"
#include "rules/outcome.hpp"

#include <algorithm>

namespace heatmate {

namespace {

/// From the third level on, a bare king is mated by the search alone, without the human move model.
bool is_finishing(const Level& level, const Board& board) {
    constexpr int first_level_to_finish = 3;
    return level.rating >= level_numbered(first_level_to_finish).rating &&
           material_of(board, opposite(board.side_to_move())) == 0;
}

bool is_among(Move move, const MoveList& moves) {
    return std::ranges::count(moves, move) > 0;
}

constexpr int first_rating_to_mind_stalemate = 1200;

bool stalemates(const Board& board, Move move) {
    return outcome_on(board_after(board, move)) == Outcome{Termination::stalemate, std::nullopt};
}

/// Drops the unwanted moves, unless that is all of them.
void narrow_down(std::vector<engine::LikelyMove>& likely, const auto& is_unwanted) {
    std::vector<engine::LikelyMove> wanted = likely;
    std::erase_if(wanted, [&](const engine::LikelyMove& move) { return is_unwanted(move.move); });
    if (!wanted.empty())
        likely = std::move(wanted);
}

/// The candidate moves that the level may play, and the limits of the search that compares them.
/// With no candidates it may play any move.
struct TurnPlan {
    engine::Limits limits;
    MoveList candidates{};
};

void choose_candidates(TurnPlan& plan, const Level& level, const GameLine& game, const Board& board,
                       Random& random) {
    MoveList& searched = plan.limits.only_moves;
    std::vector<engine::LikelyMove> likely = engine::HumanModel(game).at(Rating{level.rating});
    narrow_down(likely, [&](Move move) { return !is_among(move, searched); });
    // The model has seldom seen strong players avoid a stalemate, as their opponents resign first.
    if (level.rating >= first_rating_to_mind_stalemate &&
        material_lead(board, board.side_to_move()) > 0)
        narrow_down(likely, [&board](Move move) { return stalemates(board, move); });
    if (likely.empty())
        return;
    searched = plan.candidates = sample_candidates(level.sampling, likely, board, random);
    // If more lines are requested, further moves are searched, but they do not become candidates.
    for (const engine::LikelyMove& next : likely)
        if (std::ssize(searched) < plan.limits.lines && !is_among(next.move, searched))
            searched.push_back(next.move);
}

TurnPlan plan_turn(const Level& level, engine::Limits given, const GameLine& game, Random& random) {
    constexpr int depth_to_finish = 4;
    const int most_depth = given.depth;
    TurnPlan plan{std::move(given)};
    engine::Limits& limits = plan.limits;
    limits.depth = std::min(most_depth, level.depth);
    if (level.nodes > 0 || level.depth < engine::deepest_search)
        limits.tablebases = nullptr;
    if (level.nodes == 0)
        return plan;
    limits.eval_kind = engine::EvalKind::hand_crafted;
    limits.nodes = std::min(level.nodes, limits.nodes.value_or(level.nodes));
    const Board board = board_at_end(game);
    if (is_finishing(level, board)) {
        limits.depth = std::min(most_depth, std::max(level.depth, depth_to_finish));
        return plan;
    }
    if (level.plays_like_people())
        choose_candidates(plan, level, game, board, random);
    limits.lines = std::max<int>(limits.lines, shortlist_size);

    return plan;
}

/// Picks the line that a level plays from those that its search found.
const engine::Variation& line_chosen_at(const Level& level, const engine::Report& report,
                                        Random& random) {
    // The shortest mate is always played, since picking a longer one could go on for ever.
    if (level.margin == Margin{0} || report.lines.front().score.is_mate())
        return report.lines.front();
    MoveQueue queue;
    for (const engine::Variation& line : report.lines)
        queue.push({line.moves.front(), line.score.centipawns()});
    const Move move = pick_close_move(std::move(queue), level.margin, random);
    return *std::ranges::find_if(
        report.lines, [move](const engine::Variation& line) { return line.moves.front() == move; });
}

} // namespace

engine::Report search_at(const Level& level, engine::Engine& engine, const GameLine& game,
                         const engine::Limits& limits, const engine::SearchControl& control,
                         Random& random) {
    const TurnPlan plan = plan_turn(level, limits, game, random);
    engine::Report report = engine.search(game, plan.limits, control);
    engine::Report own = report;
    std::erase_if(own.lines, [&plan](const engine::Variation& line) {
        return !plan.candidates.empty() && !is_among(line.moves.front(), plan.candidates);
    });
    if (own.lines.empty())
        return report;
    const auto chosen = std::ranges::find(report.lines, line_chosen_at(level, own, random).moves,
                                          &engine::Variation::moves);
    std::rotate(report.lines.begin(), chosen, chosen + 1);
    return report;
}

} // namespace heatmate
