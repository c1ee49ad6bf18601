#pragma once

#include "core/move.hpp"
#include "core/random.hpp"
#include "core/time.hpp"

#include <cstdint>
#include <optional>

namespace heatmate::engine {

/// The clock of the side to move.
struct ClockState {
    Milliseconds left{};
    Milliseconds increment{};
    /// The moves until more time is added; zero if it never is.
    int moves_to_go = 0;
    /// What each move loses on its way to whoever keeps the clock.
    Milliseconds overhead{10};
};

/// The faults of a weak player.
struct Handicap {
    /// How many ordinary quiet moves are overlooked for each hundred that are seen. Long and
    /// backward moves are overlooked more often, and captures and checks less.
    int oversight = 0;
    /// By how many hundredths of a pawn a position may be misjudged.
    int misjudgement = 0;
    Seed seed{};
};

/// What scores the positions of a search. The hand-made terms are weaker, and can be explained.
enum class EvalKind : std::uint8_t { network, hand_made };

inline constexpr int deepest_search = 100;

/// What a search is to do. It ends at the first limit that it meets; with none, when stopped.
struct Limits {
    int depth = deepest_search;
    std::optional<std::uint64_t> nodes{};
    /// No new iteration begins after so many nodes.
    std::optional<std::uint64_t> soft_nodes{};
    std::optional<Milliseconds> move_time{};
    std::optional<ClockState> clock{};
    /// Look, with no pruning, for a mate in so many moves.
    std::optional<int> mate{};
    /// The moves to choose from; if none of them is legal, all.
    MoveList only_moves{};
    /// How many of the best moves get an exact score and a line.
    int lines = 1;
    Handicap handicap{};
    EvalKind judge = EvalKind::network;
};

/// How long a move may take.
struct TimeBudget {
    /// The usual time after which no new iteration begins.
    Milliseconds soft;
    /// The search stops here, wherever it is.
    Milliseconds hard;
};

TimeBudget budget_for(const ClockState& clock);

} // namespace heatmate::engine
