#include "engine/search/parameters.hpp"
#include "engine/search/searcher.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>

namespace heatmate::engine {

namespace {

Value scaled_by_halfmove_clock(Value value, const Position& position) {
    const int plies_left =
        fifty_moves::fading_plies - std::min(position.halfmove_clock(), fifty_move_plies);
    return value * plies_left / fifty_moves::fading_plies;
}

/// Against a bare king, the mop-up evaluation guides the search by small score differences, which
/// fifty-move scaling and correction history would drown.
bool is_mop_up(const Position& position) {
    return !position.pieces(Color::white).several() || !position.pieces(Color::black).several();
}

} // namespace

/// Fail-soft negamax: the value may lie outside the window, and is then a bound on the true one.
Value Searcher::search(const Position& position, int ply, Depth depth, SearchWindow window,
                       NodeType type, PackedMove excluded) {
    if (depth <= 0)
        return quiesce(position, ply, window, type);
    count_node();
    frame(ply).line_length = 0;
    if (const auto value = known_value(position, ply))
        return *value;

    // Mate distance pruning: no mate from here is shorter than one already found nearer the root.
    window = {std::max(window.alpha, mated_at(ply)), std::min(window.beta, mating_at(ply + 1))};
    if (window.alpha >= window.beta)
        return window.alpha;

    SearchNode node{position, ply, std::min(depth, deepest_ply - 1), window, type, excluded};
    const auto proven = excluded.exists() ? std::nullopt : probe_tablebases(position, ply);
    if (!proven)
        return search_node(node);
    // A win in the tablebases is only a lower bound, since the search may find the mate.
    if (*proven > 0)
        return *proven >= window.beta ? *proven : std::max(*proven, search_node(node));
    if (*proven < 0)
        return *proven <= window.alpha ? *proven : std::min(*proven, search_node(node));
    return 0;
}

Value Searcher::search_node(SearchNode& node) {
    const Position& position = node.position;
    if (!node.excluded.exists())
        node.tt_entry = table_.probe(position.key(), node.ply);
    if (is_selective_ && node.is_settled_by_table() &&
        position.halfmove_clock() < fifty_moves::table_trusted_before_ply)
        return node.tt_entry.value;

    if (node.depth >= null_move::from_depth)
        table_.prefetch(position.key() ^ zobrist.black_to_move);
    static_eval(node);
    if (!node.excluded.exists())
        learn_from_evaluation(node);
    if (const auto value = prune_node(node))
        return *value;
    return search_moves(node);
}

/// The value of a position that needs no search.
std::optional<Value> Searcher::known_value(const Position& position, int ply) const {
    if (is_stopped_ || ply >= deepest_ply - 1 || repetitions_.is_drawn(position, ply))
        return 0;
    return probe_mate_tables(position, ply);
}

/// Computes a node's static evaluation, and whether it has improved on that of two plies ago.
void Searcher::static_eval(SearchNode& node) {
    const Position& position = node.position;
    if (node.tt_entry.move.exists())
        table_.prefetch(position.likely_key_after(node.tt_entry.move));
    node.recent = recent_moves(node.ply);
    node.was_principal = node.is_principal() || node.tt_entry.was_principal;
    if (!position.in_check()) {
        // Asked for first, so that it comes from memory while the evaluation is worked out.
        const Value correction = corrections_.correction(position, node.recent);
        node.raw_value = node.tt_entry.static_value != no_value ? node.tt_entry.static_value
                                                                : evaluate(position);
        node.static_value = is_mop_up(position)
                                ? node.raw_value
                                : scaled_by_halfmove_clock(node.raw_value, position) + correction;
        const bool table_knows_better =
            node.tt_entry.decides(node.static_value, node.static_value) &&
            !is_decisive(node.tt_entry.value);
        node.estimate = table_knows_better ? node.tt_entry.value : node.static_value;
        const Value before = frame(node.ply - 2).static_value;
        node.is_improving =
            node.static_value > (before != no_value ? before : frame(node.ply - 4).static_value);
    }
    frame(node.ply).static_value = node.static_value;

    frame(node.ply + 2).cutoffs = 0;
}

Value Searcher::search_moves(SearchNode& node) {
    const Position& position = node.position;
    MovePicker picker(position, history_, {node.tt_entry.move, node.recent}, lists_for(node));
    std::array<PackedMove, 32> failures;
    std::size_t failure_count = 0;
    for (PackedMove move = picker.next(); move.exists(); move = picker.next()) {
        if (move == node.excluded)
            continue;
        table_.prefetch(position.likely_key_after(move));
        ++node.moves_seen;
        const MoveBeingSearched candidate = candidate_for(node, move);
        if (is_selective_ && should_prune_move(node, candidate, picker))
            continue;
        const SingularResult singularity =
            move == node.tt_entry.move ? test_singularity(node) : SingularResult{};
        if (singularity.cutoff)
            return *singularity.cutoff;
        const Value value = search_move(node, candidate, node.depth - 1 + singularity.extension);
        if (is_stopped_)
            return 0;
        if (update_best(node, move, value))
            break;
        if (move != node.best_move && failure_count < failures.size())
            failures[failure_count++] = move;
    }
    if (node.moves_seen == 0)
        return node.value_without_moves();
    return finish_node(node, std::span(failures).first(failure_count));
}

Value Searcher::finish_node(SearchNode& node, std::span<const PackedMove> failures) {
    if (node.bound() == Bound::lower) {
        learn_from_cutoff(node, failures);
        node.best_value = blended_towards_beta(node.best_value, node.window.beta, node.depth);
    }
    if (node.excluded.exists())
        return node.best_value;
    if (node.bound() == Bound::upper)
        learn_from_failure(node);
    store_result(node);
    return node.best_value;
}

/// Principal variation search: a later move is only tested against the best so far, at first with
/// less depth, and is searched in full only if it passes.
Value Searcher::search_move(SearchNode& node, const MoveBeingSearched& candidate, Depth depth) {
    const Position child = make_move(node, candidate.move);
    const int ply = node.ply + 1;
    const Value alpha = node.window.alpha;
    const SearchWindow test = SearchWindow::testing(-alpha);
    // A check on the horizon is extended, so that it is answered by a real search.
    if (child.in_check() && depth == 0 && ply < 2 * root_depth_)
        depth = 1;
    Value value = 0;
    if (node.moves_seen > 1 && node.depth >= 2 && is_selective_) {
        const Depth reduced =
            std::clamp(depth - reduction_for(node, candidate, child), 1, std::max(depth, 1));
        value = -search(child, ply, reduced, test, NodeType::cut);
        if (value > alpha && reduced < depth) {
            depth += value > node.best_value + late_moves::deeper_margin + 2 * depth ? 1
                     : value < node.best_value + late_moves::shallower_margin        ? -1
                                                                                     : 0;
            if (reduced < depth)
                value = -search(child, ply, depth, test, node.child_type());
        }
    } else if (node.moves_seen > 1 || !node.is_principal()) {
        value = -search(child, ply, depth, test, node.child_type());
    }
    if (node.is_principal() && (node.moves_seen == 1 || value > alpha))
        value = -search(child, ply, depth, node.window.for_opponent(), NodeType::principal);
    unmake_move();
    return value;
}

/// Updates the node's best move, alpha and principal variation. Returns true on a beta cutoff.
bool Searcher::update_best(SearchNode& node, PackedMove move, Value value) {
    node.best_value = std::max(node.best_value, value);
    if (value <= node.window.alpha)
        return false;
    node.best_move = move;
    if (node.is_principal()) {
        SearchStackEntry& here = frame(node.ply);
        const SearchStackEntry& below = frame(node.ply + 1);
        here.line.front() = move;
        std::copy_n(below.line.begin(), below.line_length, here.line.begin() + 1);
        here.line_length = below.line_length + 1;
    }
    if (value >= node.window.beta)
        return true;
    node.window.alpha = value;
    // Once alpha is raised, the remaining moves get less depth. The root keeps its depth, which is
    // reported.
    if (node.ply > 0 && node.depth >= late_moves::after_best_from_depth &&
        node.depth <= late_moves::after_best_up_to_depth && is_selective_ && !is_decisive(value))
        --node.depth;
    return false;
}

} // namespace heatmate::engine
