#include "engine/board/exchange.hpp"
#include "engine/search/parameters.hpp"
#include "engine/search/searcher.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace heatmate::engine {

namespace {

/// Natural logarithms of small numbers, which `std::log` cannot give at compile time.
constexpr auto logarithms = [] {
    std::array<double, 64> table{};
    for (std::size_t number = 2; number < table.size(); ++number) {
        // ln(n) - ln(n - 1) = 2 artanh(1 / (2n - 1)), whose series falls fast.
        const double x = 1 / (2 * static_cast<double>(number) - 1);
        table[number] = table[number - 1] + 2 * (x + x * x * x / 3 + x * x * x * x * x / 5);
    }
    return table;
}();

using ReductionTable = std::array<std::array<std::int16_t, logarithms.size()>, logarithms.size()>;

constexpr ReductionTable reductions_from(double base, double slope) {
    ReductionTable table{};
    for (std::size_t depth = 0; depth < table.size(); ++depth)
        for (std::size_t moves = 0; moves < table.size(); ++moves)
            table[depth][moves] = static_cast<std::int16_t>(
                late_moves::ply * (base + slope * logarithms[depth] * logarithms[moves]));
    return table;
}

constexpr ReductionTable quiet_reductions =
    reductions_from(late_moves::quiet_base, late_moves::quiet_slope);
constexpr ReductionTable noisy_reductions =
    reductions_from(late_moves::noisy_base, late_moves::noisy_slope);

/// The base late move reduction. It grows with the move's number and the depth, and with a worse
/// history.
int usual_reduction(const SearchNode& node, const MoveBeingSearched& candidate) {
    constexpr int last = logarithms.size() - 1;
    const ReductionTable& table = candidate.is_quiet ? quiet_reductions : noisy_reductions;
    return table[std::min(node.depth, last)][std::min(node.moves_seen, last)] -
           (candidate.is_quiet ? candidate.history / late_moves::quiet_history_per_unit
                               : candidate.history / late_moves::noisy_history_per_unit);
}

} // namespace

/// Whether a move is skipped by late move, futility, history or SEE pruning. May also tell the
/// picker to skip the remaining quiet moves.
bool Searcher::should_prune_move(const SearchNode& node, const MoveBeingSearched& candidate,
                                 MovePicker& picker) {
    using namespace move_pruning;
    const Position& position = node.position;
    // Until some move escapes mate, or while a mate is at stake, every move counts.
    if (is_loss(node.best_value) || is_win(node.window.alpha))
        return false;
    const int enough =
        moves_always_tried + node.depth * node.depth * eighths_of_a_move_per_ply_squared / 8;
    if (node.moves_seen >= (node.is_improving ? enough : enough / 2))
        picker.skip_quiet_moves_but_checks();
    const bool gives_check = position.checks_directly(candidate.move);
    if (gives_check && node.depth >= checks_kept_from_depth)
        return false;
    if (!candidate.is_quiet)
        return picker.is_at_losing_captures() &&
               !see_at_least(position, candidate.move,
                             noisy_loss_per_ply * node.depth -
                                 candidate.history / history_per_centipawn);

    const Depth depth =
        std::max(node.depth - 1 - usual_reduction(node, candidate) / late_moves::ply, 0);
    if (!position.in_check() && !gives_check) {
        const bool is_futile =
            depth <= futile_up_to_depth &&
            node.static_value + futility_base + futility_per_ply * depth <= node.window.alpha;
        if (is_futile || (node.depth <= history_up_to_depth &&
                          candidate.history < history_per_ply * node.depth)) {
            picker.skip_quiet_moves_but_checks();
            return true;
        }
    }
    return !see_at_least(position, candidate.move, quiet_loss_per_ply_squared * depth * depth);
}

/// Singular extension: searches all moves but the transposition table's at half depth. If none
/// comes near that move, it is extended. If another move also beats beta, the node is cut
/// (multi-cut).
Searcher::SingularResult Searcher::test_singularity(const SearchNode& node) {
    const TranspositionEntry& tt_entry = node.tt_entry;
    if (node.depth < singular::from_depth ||
        tt_entry.depth < node.depth - singular::table_depth_slack ||
        tt_entry.bound < Bound::lower || is_decisive(tt_entry.value) ||
        node.ply >= 2 * root_depth_ || !is_selective_)
        return {};
    const Value bar = tt_entry.value - node.depth / singular::plies_per_centipawn;
    const Value rival =
        search(node.position, node.ply, (node.depth - 1) / 2, SearchWindow::testing(bar),
               node.type == NodeType::cut ? NodeType::cut : NodeType::all, tt_entry.move);
    if (rival < bar) {
        if (node.is_principal() || rival >= bar - singular::double_margin)
            return {.extension = 1};
        return {.extension =
                    rival < bar - singular::triple_margin && !node.position.is_noisy(tt_entry.move)
                        ? 3
                        : 2};
    }
    if (rival >= node.window.beta && !is_decisive(rival) && !node.is_principal())
        return {.cutoff = rival};
    return {.extension = tt_entry.value >= node.window.beta || node.type == NodeType::cut ? -2 : 0};
}

Depth Searcher::reduction_for(const SearchNode& node, const MoveBeingSearched& candidate,
                              const Position& child) const {
    using namespace late_moves;
    const PackedMove table_move = node.tt_entry.move;
    int reduction = usual_reduction(node, candidate);
    reduction += at_principal_node * one_if(node.is_principal());
    reduction += was_principal * one_if(node.was_principal);
    reduction += at_cut_node * one_if(node.type == NodeType::cut);
    reduction += not_improving * one_if(!node.is_improving);
    reduction += table_move_noisy * one_if(candidate.is_quiet && table_move.exists() &&
                                           node.position.is_noisy(table_move));
    reduction += many_cutoffs * one_if(frame(node.ply + 1).cutoffs > 2);
    reduction += gives_check * one_if(child.in_check());
    return reduction * percent_applied / 100 / ply;
}

} // namespace heatmate::engine
