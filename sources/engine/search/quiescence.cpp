#include "engine/board/exchange.hpp"
#include "engine/search/parameters.hpp"
#include "engine/search/searcher.hpp"

#include <algorithm>

namespace heatmate::engine {

/// Plays out the captures, so that no position is judged in the middle of an exchange.
Value Searcher::quiesce(const Position& position, int ply, SearchWindow window, NodeType type) {
    count_node();
    frame(ply).line_length = 0;
    deepest_reached_ = std::max(deepest_reached_, ply);
    if (const auto value = known_value(position, ply))
        return *value;
    SearchNode node{position, ply, 0, window, type};
    node.tt_entry = table_.probe(position.key(), ply);
    if (node.is_settled_by_table())
        return node.tt_entry.value;

    static_eval(node);
    if (!position.in_check()) {
        // With no piece to move, stalemate is near enough to be worth a look.
        if (position.minors_and_majors(position.us()).none() && count_moves(position) == 0)
            return 0;
        // The side to move may "stand pat": nobody has to capture.
        node.best_value = node.estimate;
        if (node.best_value >= window.beta) {
            if (node.tt_entry.static_value == no_value)
                table_.store(position.key(), ply, {.static_value = node.raw_value});
            return blended_towards_beta(node.best_value, window.beta, 1);
        }
        node.window.alpha = std::max(window.alpha, node.best_value);
    }
    search_captures(node);
    if (is_stopped_)
        return 0;
    if (node.best_value == -infinite_value)
        return mated_at(ply);
    if (node.best_value > window.beta)
        node.best_value = blended_towards_beta(node.best_value, window.beta, 1);
    table_.store(position.key(), ply,
                 {node.best_move, node.best_value, node.raw_value, 0,
                  node.best_value >= window.beta ? Bound::lower : Bound::upper,
                  node.tt_entry.was_principal});
    return node.best_value;
}

void Searcher::search_captures(SearchNode& node) {
    const Position& position = node.position;
    const bool in_check = position.in_check();
    const PackedMove table_move = node.tt_entry.move;
    const bool has_cut_off = !node.is_principal() && node.tt_entry.bound >= Bound::lower;
    const bool is_worth_a_try = in_check || position.is_noisy(table_move) || has_cut_off;
    MovePicker picker(position, history_, {is_worth_a_try ? table_move : PackedMove(), node.recent},
                      lists_for(node));
    if (!in_check)
        picker.skip_quiet_moves();
    for (PackedMove move = picker.next(); move.exists(); move = picker.next()) {
        table_.prefetch(position.likely_key_after(move));
        if (!is_loss(node.best_value)) {
            if (picker.is_at_losing_captures())
                return;
            const bool needs_gain =
                !in_check && node.static_value + quiescence::futility <= node.window.alpha;
            if (!see_at_least(position, move, needs_gain ? 1 : quiescence::tolerated_loss))
                continue;
        }
        const Value value =
            -quiesce(make_move(node, move), node.ply + 1, node.window.for_opponent(), node.type);
        unmake_move();
        if (is_stopped_ || update_best(node, move, value))
            return;
        // One way out of check is enough.
        if (!is_loss(node.best_value))
            picker.skip_quiet_moves();
    }
}

} // namespace heatmate::engine
