#pragma once

#include "core/move.hpp"
#include "core/score.hpp"
#include "core/setup.hpp"
#include "core/time.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <stop_token>
#include <vector>

namespace heatmate::engine {

/// A principal variation: a move and the play that the engine expects after it, scored for the side
/// that makes the move.
struct Variation {
    Score score;
    MoveList moves;
};

/// The result of a search so far: its depth, its statistics and its best lines.
struct Report {
    int depth = 0;
    int selective_depth = 0;
    std::uint64_t nodes = 0;
    Milliseconds time{};
    int table_permille = 0;
    /// The principal variations, best first; empty if the position has no legal move.
    std::vector<Variation> lines;
    std::uint64_t tablebase_hits = 0;

    std::uint64_t nodes_per_second() const {
        return nodes * 1000 / std::max<std::uint64_t>(time.count(), 1);
    }
};

/// Lets the caller stop a search and follow its progress. The callbacks run on the search's thread.
struct SearchControl {
    std::stop_token stop{};
    std::function<void(const Report&)> on_iteration{};
    TimeSource now = steady_now;
    /// Returns true while the engine is pondering. No time limit applies then, since the opponent's
    /// clock is running.
    std::function<bool()> is_pondering{};
};

} // namespace heatmate::engine
