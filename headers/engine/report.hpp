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

/// A move with the play that the engine expects after it, scored for the side that makes it.
struct Variation {
    Score score;
    MoveList moves;
};

/// What a search has found so far.
struct Report {
    int depth = 0;
    int selective_depth = 0;
    std::uint64_t nodes = 0;
    Milliseconds time{};
    int table_permille = 0;
    /// The best first. None if the position has no legal move.
    std::vector<Variation> lines;

    std::uint64_t nodes_per_second() const {
        return nodes * 1000 / std::max<std::uint64_t>(time.count(), 1);
    }
};

/// How a search is watched and steered from outside. The functions are called on its thread.
struct SearchControl {
    std::stop_token stop{};
    std::function<void(const Report&)> on_iteration{};
    TimeSource now = steady_now;
    /// While this says yes, the opponent's clock runs and no time limit applies.
    std::function<bool()> is_pondering{};
};

} // namespace heatmate::engine
