#include "engine/search/time_manager.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace heatmate::engine {

namespace {

/// A move that keeps changing, takes few of the nodes or loses ground gets more time.
double time_factor(const BestMoveStability& stability) {
    constexpr std::array by_stability{2.6, 1.82, 1.5, 1.33, 1.2, 1.1, 1.01};
    const double by_node_share = 2.5 - 2.1 * stability.node_share;
    const double by_score_drop = std::clamp(1 + stability.score_drop / 65.0, 0.9, 1.5);
    return by_stability[std::min<std::size_t>(stability.iterations, by_stability.size() - 1)] *
           by_node_share * by_score_drop;
}

} // namespace

TimeManager::TimeManager(const Limits& limits, const SearchControl& control)
    : limits_(limits), control_(control), started_(control.now()), clock_started_(started_),
      hard_limit_(limits.move_time) {
    if (limits.clock)
        hard_limit_ =
            std::min(budget_for(*limits.clock).hard, hard_limit_.value_or(Milliseconds::max()));
}

bool TimeManager::has_time_to_spare() const {
    constexpr Milliseconds ample{40};
    return hard_limit_.value_or(ample) >= ample;
}

bool TimeManager::has_used_spare_time() const {
    return control_.stop.stop_requested() || (hard_limit_ && elapsed() >= *hard_limit_ / 3);
}

void TimeManager::announce(const Report& report) const {
    if (control_.on_iteration)
        control_.on_iteration(report);
}

std::uint64_t TimeManager::nodes_until_next_check() const {
    constexpr std::uint64_t interval = 512;
    const std::uint64_t searched = nodes_;
    return limits_.nodes && *limits_.nodes > searched
               ? std::min(interval, *limits_.nodes - searched)
               : interval;
}

void TimeManager::check_limits() {
    const bool is_out_of_time = hard_limit_ && is_on_own_time() &&
                                time_between(clock_started_, control_.now()) >= *hard_limit_;
    if (is_out_of_time || control_.stop.stop_requested() ||
        (limits_.nodes && nodes_ >= *limits_.nodes))
        abort_search();
}

bool TimeManager::allows_another_iteration(const Report& report,
                                           const BestMoveStability& stability) {
    check_limits();
    const Score score = report.lines.front().score;
    if (is_aborted() || (limits_.soft_nodes && nodes_ >= *limits_.soft_nodes))
        return false;
    if (limits_.mate)
        return report.depth < 2 * *limits_.mate &&
               !(score.is_mating() && score.moves_to_mate() <= *limits_.mate);
    if (!limits_.clock || !is_on_own_time())
        return true;
    return !stability.is_only_move &&
           elapsed() < budget_for(*limits_.clock).soft * time_factor(stability);
}

bool TimeManager::is_on_own_time() {
    if (!control_.is_pondering || !control_.is_pondering())
        return true;
    clock_started_ = control_.now();
    return false;
}

} // namespace heatmate::engine
