#include "engine/board/exchange.hpp"
#include "engine/search/parameters.hpp"
#include "engine/search/searcher.hpp"
#include "engine/search/short_mate.hpp"

#include <algorithm>
#include <optional>

namespace heatmate::engine {

namespace {

Value safe_lead(const SearchNode& node) {
    using namespace reverse_futility;
    return std::max(per_ply * (node.depth - one_if(node.is_improving)) +
                        per_ply_squared * node.depth * node.depth,
                    least);
}

} // namespace

/// Tries the forward pruning methods that end a node without a full search of its moves.
std::optional<Value> Searcher::prune_node(SearchNode& node) {
    if (!is_selective_ || node.excluded.exists())
        return std::nullopt;
    const auto [alpha, beta] = node.window;
    if (!node.is_principal() && !node.position.in_check() && !is_decisive(beta)) {
        // The evaluation cannot see a mate that is coming, and so cannot be trusted before one.
        if (node.estimate >= beta && is_threatened_with_mate(node.position))
            return std::nullopt;
        // Reverse futility: so far ahead that a few plies will not change it.
        if (node.depth <= reverse_futility::up_to_depth && node.estimate - safe_lead(node) >= beta)
            return blended_towards_beta(node.estimate, beta, reverse_futility::trust);
        // Razoring: so far behind that only a capture could help.
        if (node.depth <= razoring::up_to_depth &&
            node.estimate + razoring::base + razoring::per_ply_squared * node.depth * node.depth <
                alpha)
            if (const Value value = quiesce(node.position, node.ply, node.window, node.type);
                value <= alpha)
                return value;
        if (const auto value = try_null_move(node))
            return value;
        node.is_improving |= node.static_value >= beta + move_pruning::improving_surplus;
        if (const auto value = try_probcut(node))
            return value;
    }
    // Internal iterative reduction: a node with no transposition table move was not important
    // before, and is poorly ordered.
    if (node.depth >= internal_reduction::from_depth && node.type != NodeType::all &&
        !node.tt_entry.move.exists())
        --node.depth;
    return std::nullopt;
}

/// Null move pruning: if the score reaches beta even after passing, a real move will too. That is
/// false in zugzwang, so a side with only pawns never passes, and one with a single piece needs a
/// verification search.
std::optional<Value> Searcher::try_null_move(const SearchNode& node) {
    const Position& position = node.position;
    const Value beta = node.window.beta;
    const Bitboard pieces = position.minors_and_majors(position.us());
    if (node.depth < null_move::from_depth || node.estimate < beta || node.static_value < beta ||
        pieces.none() || node.recent[0] == PieceToSquare{} || node.ply < no_null_move_before_ply_)
        return std::nullopt;
    const Depth depth = node.depth - null_move::reduction -
                        node.depth / null_move::plies_per_reduction -
                        std::min((node.estimate - beta) / null_move::surplus_per_reduction,
                                 null_move::most_for_surplus);
    repetitions_.push(position);
    frame(node.ply).piece_to = {};
    frame(node.ply).quiet_mover = nullptr;
    const Value value = -search(position.after_null_move(), node.ply + 1, depth,
                                node.window.for_opponent(), node.child_type());
    unmake_move();
    if (value < beta)
        return std::nullopt;
    if (no_null_move_before_ply_ == 0 && depth > 0 &&
        (node.depth >= null_move::verified_from_depth || !pieces.several())) {
        no_null_move_before_ply_ = node.ply + 1 + depth * 3 / 4;
        const Value verified = search(position, node.ply, depth, node.window, NodeType::all);
        no_null_move_before_ply_ = 0;
        if (verified < beta)
            return std::nullopt;
    }
    return is_win(value) ? beta : value;
}

/// ProbCut: a capture that beats beta by far in a shallow search will likely beat it in a deep one.
std::optional<Value> Searcher::try_probcut(const SearchNode& node) {
    const Value target = node.window.beta + probcut::margin;
    const Depth depth = node.depth - probcut::reduction;
    if (node.depth < probcut::from_depth || is_decisive(target) ||
        (node.tt_entry.depth > depth && node.tt_entry.value < target))
        return std::nullopt;
    const SearchWindow window = SearchWindow::testing(target).for_opponent();
    MovePicker picker(node.position, history_, {}, lists_for(node));
    picker.skip_quiet_moves();
    for (PackedMove move = picker.next(); move.exists() && !picker.is_at_losing_captures();
         move = picker.next()) {
        table_.prefetch(node.position.likely_key_after(move));
        if (!see_at_least(node.position, move, target - node.static_value))
            continue;
        const Position child = make_move(node, move);
        Value value = -quiesce(child, node.ply + 1, window, NodeType::all);
        if (value >= target)
            value = -search(child, node.ply + 1, depth, window, node.child_type());
        unmake_move();
        if (value >= target && !is_stopped_) {
            table_.store(
                node.position.key(), node.ply,
                {move, value, node.raw_value, depth + 1, Bound::lower, node.was_principal});
            return value;
        }
    }
    return std::nullopt;
}

} // namespace heatmate::engine
