#include "engine/limits.hpp"

#include <algorithm>

namespace heatmate::engine {

TimeBudget budget_for(const ClockState& clock) {
    constexpr int sudden_death_horizon = 22;
    constexpr int longest_overrun = 5;
    const Milliseconds usable = std::max(clock.left - clock.overhead, Milliseconds{});
    const int moves = clock.moves_to_go > 0 ? std::min(clock.moves_to_go, sudden_death_horizon)
                                            : sudden_death_horizon;
    const Milliseconds share = usable / moves + std::max(clock.increment, Milliseconds{}) * 3 / 4;
    // The increment comes only after the move, so it never widens the hard limit past the clock.
    const Milliseconds hard = std::min(share * longest_overrun, usable * (moves == 1 ? 8 : 6) / 10);
    return {std::min(share * 3 / 4, hard), hard};
}

} // namespace heatmate::engine
