#include "engine/search/parameters.hpp"
#include "engine/search/searcher.hpp"

#include <span>

namespace heatmate::engine {

/// Stores the static evaluation in the transposition table at once, since many nodes are pruned and
/// store nothing else. The change in evaluation also updates the last move's history.
void Searcher::learn_from_evaluation(const SearchNode& node) {
    if (node.position.in_check())
        return;
    if (node.tt_entry.static_value == no_value)
        table_.store(node.position.key(), node.ply,
                     {.static_value = node.raw_value, .was_principal = node.was_principal});
    const SearchStackEntry& above = frame(node.ply - 1);
    if (above.quiet_mover != nullptr && above.static_value != no_value)
        history_.reward_main_history(
            above.quiet_mover->position, above.move,
            history_bonus::of_gain(-node.static_value - above.static_value));
}

/// Raises the history of the move that caused a cutoff, and lowers that of the moves tried before
/// it.
void Searcher::learn_from_cutoff(const SearchNode& node, std::span<const PackedMove> failures) {
    const Position& position = node.position;
    const bool is_quiet = !position.is_noisy(node.best_move);
    const Depth depth = node.depth + one_if(node.static_value <= node.window.alpha);
    ++frame(node.ply).cutoffs;
    history_.reward(position, node.best_move, node.recent, history_bonus::of_cutoff(depth));
    for (const PackedMove move : failures)
        if (is_quiet || position.is_noisy(move))
            history_.reward(position, move, node.recent, history_bonus::of_failure(depth));
}

/// Raises the history of the previous move when all replies to it have failed low.
void Searcher::learn_from_failure(const SearchNode& node) {
    using namespace history_bonus;
    const SearchStackEntry& above = frame(node.ply - 1);
    const SearchNode* mover = above.quiet_mover;
    if (mover == nullptr)
        return;
    const int surprises = one_if(node.depth >= surprising_depth) +
                          one_if(mover->moves_seen >= surprising_lateness) +
                          one_if(node.best_value + surprising_gain <= node.static_value) +
                          one_if(above.static_value != no_value &&
                                 node.best_value + surprising_gain <= -above.static_value);
    if (surprises > 0)
        history_.reward(mover->position, above.move, mover->recent,
                        of_surprises(surprises, node.depth));
}

void Searcher::store_result(const SearchNode& node) {
    const Position& position = node.position;
    const TranspositionEntry tt_entry{node.best_move, node.best_value, node.raw_value,
                                      node.depth,     node.bound(),    node.was_principal};
    table_.store(position.key(), node.ply, tt_entry);
    const bool is_calm =
        !position.in_check() && !(node.best_move.exists() && position.is_noisy(node.best_move));
    if (is_calm && tt_entry.decides(node.static_value, node.static_value))
        corrections_.learn(position, node.recent, node.best_value - node.static_value, node.depth);
}

} // namespace heatmate::engine
