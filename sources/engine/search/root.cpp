#include "engine/search/parameters.hpp"
#include "engine/search/searcher.hpp"
#include "engine/search/short_mate.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace heatmate::engine {

Report Searcher::run(const GameLine& game, TimeManager& time_manager, SearchThreadRole role) {
    time_manager_ = &time_manager;
    role_ = role;
    const Position root = repetitions_.follow(game);
    prepare(root);
    if (!root_moves_.empty())
        iterative_deepening(root);
    update_statistics();
    return report_;
}

void Searcher::prepare(const Position& root) {
    const Limits& limits = time_manager_->limits();

    eval_kind_ = limits.eval_kind;
    is_selective_ = !limits.mate;
    is_stopped_ = false;
    nodes_ = nodes_counted_ = 0;
    next_poll_ = time_manager_->nodes_until_next_check();
    report_ = {};
    history_.decay();
    std::ranges::fill(frames_, SearchStackEntry{});
    choose_mate_tables(root);

    root_moves_.clear();
    MovePicker picker(root, history_, {.table_move = table_.probe(root.key(), 0).move},
                      move_lists_[0][0]);
    for (PackedMove move = picker.next(); move.exists(); move = picker.next())
        root_moves_.push_back({.move = move, .line = {move.unpacked()}});
    const auto is_unwanted = [&](const RootMove& root_move) {
        return std::ranges::count(limits.only_moves, root_move.move.unpacked()) == 0;
    };
    if (!std::ranges::all_of(root_moves_, is_unwanted))
        std::erase_if(root_moves_, is_unwanted);

    rank_by_tablebases(root);
}

/// Iterative deepening: each search orders the moves of the next, which is one ply deeper.
void Searcher::iterative_deepening(const Position& root) {
    const Limits& limits = time_manager_->limits();
    const std::size_t lines = std::min<std::size_t>(limits.lines, root_moves_.size());
    report_.lines = {{root_moves_.front().score_for(evaluate(root)), root_moves_.front().line}};
    BestMoveStability stability{.is_only_move = count_moves(root) == 1};
    bool has_looked_for_mate = false;
    for (root_depth_ = 1; root_depth_ <= limits.depth; ++root_depth_) {
        const PackedMove earlier_best = root_moves_.front().move;
        deepest_reached_ = 0;
        for (std::size_t line = 0; line < lines && !is_stopped_; ++line)
            aspiration_search(root, root_depth_, line);
        if (!is_stopped_ && is_time_to_look_for_mate() && !std::exchange(has_looked_for_mate, true))
            look_for_hidden_mate(root);
        if (is_stopped_)
            return;
        note_best_lines(lines);
        update_statistics();

        const RootMove& best = root_moves_.front();
        stability.iterations = best.move == earlier_best ? stability.iterations + 1 : 0;
        stability.node_share = static_cast<double>(best.nodes) / static_cast<double>(nodes_);
        stability.score_drop =
            stability.score_drop / 2 + (root_depth_ > 1 ? best.earlier_value - best.value : 0);
        for (RootMove& root_move : root_moves_)
            root_move.earlier_value = root_move.value;
        if (role_ == SearchThreadRole::helper)
            continue;
        time_manager_->announce(report_);
        if (!time_manager_->allows_another_iteration(report_, stability))
            return;
    }
}

/// Under a clock or node limit, the brute-force mate search waits until its cost is small beside
/// the nodes already searched.
bool Searcher::is_time_to_look_for_mate() const {
    constexpr std::uint64_t nodes_before_look = 20'000;
    const Limits& limits = time_manager_->limits();
    const bool has_budget = limits.clock || limits.nodes;
    return is_selective_ && root_depth_ >= 2 * short_mate_moves - 1 &&
           (!has_budget || nodes_ >= nodes_before_look);
}

/// Pruning can hide a mate that begins with a sacrifice. If brute force finds a short mate, an
/// unpruned search with a mate window is quick, and leaves the line in the transposition table.
void Searcher::look_for_hidden_mate(const Position& root) {
    const Value least = mating_at(2 * short_mate_moves - 1);
    if (root_moves_.front().value >= least || !mates_within(root, short_mate_moves))
        return;
    is_selective_ = false;
    search_root(root, root_depth_ + 1, {least - 1, infinite_value}, 0);
    is_selective_ = true;
}

/// Finds the best of the root moves from index `line` on, with an aspiration window that widens
/// when it fails.
void Searcher::aspiration_search(const Position& root, Depth depth, std::size_t line) {
    const Value expected = root_moves_[line].earlier_value;
    Value width = depth >= aspiration::from_depth && !is_decisive(expected)
                      ? aspiration::first_width + expected * expected / aspiration::width_divisor
                      : 2 * infinite_value;
    SearchWindow window{std::max(expected - width, -infinite_value),
                        std::min(expected + width, infinite_value)};
    for (Depth shortfall = 0;; width += width / 2) {
        const Value value = search_root(root, std::max(depth - shortfall, 1), window, line);
        if (is_stopped_)
            return;
        if (value <= window.alpha) {
            window = {std::max(value - width, -infinite_value), (window.alpha + window.beta) / 2};
            shortfall = 0;
        } else if (value >= window.beta) {
            window.beta = std::min(value + width, infinite_value);
            shortfall = is_decisive(value) || !is_selective_
                            ? 0
                            : std::min(shortfall + 1, aspiration::most_shortfall);
        } else {
            break;
        }
    }
    std::stable_sort(
        root_moves_.begin(), root_moves_.begin() + static_cast<std::ptrdiff_t>(line) + 1,
        [](const RootMove& one, const RootMove& other) {
            return std::pair(one.table_rank, one.value) > std::pair(other.table_rank, other.value);
        });
}

/// Searches the root moves from `first` on that have its rank in the tablebases, and brings each
/// that is best so far to that place.
Value Searcher::search_root(const Position& root, Depth depth, SearchWindow window,
                            std::size_t first) {
    SearchNode node{root, 0, depth, window, NodeType::principal};
    node.tt_entry = table_.probe(root.key(), 0);
    static_eval(node);
    const auto front = root_moves_.begin() + static_cast<std::ptrdiff_t>(first);
    for (auto current = front;
         current != root_moves_.end() && current->table_rank == front->table_rank &&
         node.best_value < window.beta;
         ++current) {
        ++node.moves_seen;
        const std::uint64_t nodes_before = nodes_;
        const Value value = search_move(node, candidate_for(node, current->move), depth - 1);
        current->nodes += nodes_ - nodes_before;
        if (is_stopped_)
            return 0;
        update_best(node, current->move, value);
        if (node.best_move != current->move)
            continue;
        current->value = value;
        current->line.clear();
        for (const PackedMove move : std::span(frame(0).line).first(frame(0).line_length))
            current->line.push_back(move.unpacked());
        if (mate_tables_ != nullptr && is_decisive(value))
            mate_tables_->complete(root, current->line);
        std::rotate(front, current, current + 1);
        // A new best move is reported at once, in case the iteration is never finished.
        if (time_manager_->limits().lines == 1 && (value < window.beta || current != front))
            note_best_lines(1);
    }
    if (first == 0 && time_manager_->limits().only_moves.empty() && !front->table_result)
        store_result(node);
    return node.best_value;
}

void Searcher::note_best_lines(std::size_t count) {
    report_.depth = root_depth_;
    report_.selective_depth = deepest_reached_;
    report_.lines.clear();
    for (const RootMove& root_move : std::span(root_moves_).first(count))
        report_.lines.push_back({root_move.score_for(root_move.value), root_move.line});
}

void Searcher::update_statistics() {
    time_manager_->count_nodes(nodes_ - std::exchange(nodes_counted_, nodes_));
    if (role_ == SearchThreadRole::helper)
        return;
    report_.nodes = time_manager_->nodes();
    report_.tablebase_hits = time_manager_->tablebase_hits();
    report_.time = time_manager_->elapsed();
    report_.table_permille = table_.permille_used();
}

} // namespace heatmate::engine
