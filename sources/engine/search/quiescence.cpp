#include "engine/board/exchange.hpp"
#include "engine/search/parameters.hpp"
#include "engine/search/searcher.hpp"

#include <algorithm>

namespace heatmate::engine {

/// Plays out the captures, so that no position is judged in the middle of an exchange.
Value Searcher::quiesce(const Position& position, int ply, Window window, NodeType type) {
    count_node();
    frame(ply).line_length = 0;
    deepest_reached_ = std::max(deepest_reached_, ply);
    if (const auto value = known_value(position, ply))
        return *value;
    Node node{position, ply, 0, window, type};
    node.finding = table_.probe(position.key(), ply);
    if (node.is_settled_by_table())
        return node.finding.value;

    appraise(node);
    if (!position.in_check()) {
        // With no piece to move, stalemate is near enough to be worth a look.
        if (position.pieces(position.us()).none() && count_moves(position) == 0)
            return 0;
        if (shows_leaves_)
            show_if_quiet(node);
        // The side to move may "stand pat": nobody has to capture.
        node.best_value = node.estimate;
        if (node.best_value >= window.beta) {
            if (node.finding.static_value == no_value)
                table_.store(position.key(), ply, {.static_value = node.raw_value});
            return node.best_value;
        }
        node.window.alpha = std::max(window.alpha, node.best_value);
    }
    search_captures(node);
    if (is_stopped_)
        return 0;
    if (node.best_value == -infinite_value)
        return mated_at(ply);
    table_.store(position.key(), ply,
                 {node.best_move, node.best_value, node.raw_value, 0,
                  node.best_value >= window.beta ? Bound::lower : Bound::upper,
                  node.finding.was_principal});
    return node.best_value;
}

void Searcher::search_captures(Node& node) {
    const Position& position = node.position;
    const bool in_check = position.in_check();
    const PackedMove table_move = node.finding.move;
    MovePicker picker(
        position, history_,
        {.table_move = in_check || position.is_noisy(table_move) ? table_move : PackedMove(),
         .recent = node.recent});
    if (!in_check)
        picker.skip_quiet_moves();
    for (PackedMove move = picker.next(); move.exists(); move = picker.next()) {
        table_.prefetch(position.likely_key_after(move));
        if (!is_loss(node.best_value)) {
            if (picker.is_at_losing_captures())
                return;
            const bool needs_gain =
                !in_check && node.static_value + quiescence::futility <= node.window.alpha;
            if (!exchange_reaches(position, move, needs_gain ? 1 : quiescence::tolerated_loss))
                continue;
            if (is_blind_to(node, move))
                continue;
        }
        const Value value =
            -quiesce(enter(node, move), node.ply + 1, node.window.for_opponent(), node.type);
        leave();
        if (is_stopped_ || accept(node, move, value))
            return;
        // One way out of check is enough.
        if (!is_loss(node.best_value))
            picker.skip_quiet_moves();
    }
}

[[gnu::cold]] void Searcher::show_if_quiet(const Node& node) const {
    bool can_gain = false;
    for_each_move<Scope::noisy>(node.position, [&](PackedMove move) {
        can_gain = can_gain || exchange_reaches(node.position, move, ordering::tolerated_loss);
    });
    if (!can_gain)
        supervisor_->control().on_quiet_leaf(node.position.setup(), to_score(node.raw_value));
}

} // namespace heatmate::engine
