#pragma once

#include "engine/limits.hpp"
#include "engine/report.hpp"

#include <atomic>
#include <cstdint>
#include <optional>

namespace heatmate::engine {

/// How sure the search is of its move after an iteration.
struct Confidence {
    /// For how many iterations the best move has stayed the same.
    int stability = 0;
    /// The best move's share of all nodes.
    double effort = 0;
    /// By how many hundredths of a pawn the score has fallen of late.
    int worry = 0;
    bool is_only_move = false;
};

/// Decides when a search ends. Helper threads only count their nodes and ask `is_called_off`.
class TimeManager {
public:
    TimeManager(const Limits& limits, const SearchControl& control);

    const Limits& limits() const { return limits_; }
    const SearchControl& control() const { return control_; }
    Milliseconds elapsed() const { return time_between(started_, control_.now()); }
    /// Whether some milliseconds can be spent on other things than searching.
    bool has_time_to_spare() const;
    void announce(const Report& report) const;

    void count_nodes(std::uint64_t nodes) { nodes_ += nodes; }
    std::uint64_t nodes() const { return nodes_; }
    /// How many nodes a thread may search before it reports again.
    std::uint64_t nodes_until_next_check() const;

    /// Calls the search off if it was stopped or has met a hard limit.
    void check_limits();
    bool allows_another_iteration(const Report& report, const Confidence& confidence);
    void call_off() { is_called_off_ = true; }
    bool is_called_off() const { return is_called_off_; }

private:
    bool is_on_own_time();

    const Limits& limits_;
    const SearchControl& control_;
    Instant started_;
    /// When pondering ended, and the hard limit began to count.
    Instant clock_started_;
    std::optional<Milliseconds> hard_limit_;
    std::atomic<std::uint64_t> nodes_ = 0;
    std::atomic<bool> is_called_off_ = false;
};

} // namespace heatmate::engine
