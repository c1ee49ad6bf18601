#pragma once

#include "engine/limits.hpp"
#include "engine/report.hpp"

#include <atomic>
#include <cstdint>
#include <optional>

namespace heatmate::engine {

/// How settled the best move is after an iteration. The time manager spends longer on an unsettled
/// one.
struct BestMoveStability {
    /// For how many iterations the best move has stayed the same.
    int iterations = 0;
    /// The fraction of all searched nodes that were spent on the best move.
    double node_share = 0;
    /// By how many centipawns the score has fallen over the last iterations.
    int score_drop = 0;
    bool is_only_move = false;
};

/// Decides when a search ends, by its time and node limits. Helper threads only add their node
/// counts and check `is_aborted`.
class TimeManager {
public:
    TimeManager(const Limits& limits, const SearchControl& control);

    const Limits& limits() const { return limits_; }
    const SearchControl& control() const { return control_; }
    std::optional<Milliseconds> hard_limit() const { return hard_limit_; }
    Milliseconds elapsed() const { return time_between(started_, control_.now()); }
    /// Whether the time limit leaves a few milliseconds for work other than searching, such as
    /// building the mate tables.
    bool has_time_to_spare() const;
    /// Whether such work must end now.
    bool has_used_spare_time() const;
    void announce(const Report& report) const;

    void count_nodes(std::uint64_t nodes) { nodes_ += nodes; }
    std::uint64_t nodes() const { return nodes_; }
    void count_tablebase_hit() { ++tablebase_hits_; }
    std::uint64_t tablebase_hits() const { return tablebase_hits_; }
    /// How many nodes a thread may search before it must report its node count and check for a stop
    /// again.
    std::uint64_t nodes_until_next_check() const;

    /// Aborts the search if a stop was requested or a hard limit has been reached.
    void check_limits();
    bool allows_another_iteration(const Report& report, const BestMoveStability& stability);
    void abort_search() { is_aborted_ = true; }
    bool is_aborted() const { return is_aborted_; }

private:
    bool is_on_own_time();

    const Limits& limits_;
    const SearchControl& control_;
    Instant started_;
    /// The time from which the hard limit counts: the start of the search, or the end of pondering.
    Instant clock_started_;
    std::optional<Milliseconds> hard_limit_;
    std::atomic<std::uint64_t> nodes_ = 0;
    std::atomic<std::uint64_t> tablebase_hits_ = 0;
    std::atomic<bool> is_aborted_ = false;
};

} // namespace heatmate::engine
