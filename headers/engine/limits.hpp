#pragma once

#include "core/move.hpp"
#include "core/random.hpp"
#include "core/time.hpp"

#include <cstdint>
#include <memory>
#include <optional>

namespace heatmate::engine {

/// The clock of the side to move.
struct ClockState {
    Milliseconds left{};
    Milliseconds increment{};
    /// The moves until the next time control; zero if there is none.
    int moves_to_go = 0;
    /// The move overhead: the time that each move loses on its way to the GUI or server that keeps
    /// the clock.
    Milliseconds overhead{10};
};

/// Which evaluation a search uses: the NNUE, or the hand-crafted one, which is weaker but can be
/// explained.
enum class EvalKind : std::uint8_t { network, hand_crafted };

class Tablebases;

inline constexpr int deepest_search = 100;

/// The limits and settings of a search. The search ends at the first limit that it reaches; with no
/// limits, it runs until stopped.
struct Limits {
    int depth = deepest_search;
    std::optional<std::uint64_t> nodes{};
    /// A soft node limit: no new iteration begins after this many nodes.
    std::optional<std::uint64_t> soft_nodes{};
    std::optional<Milliseconds> move_time{};
    std::optional<ClockState> clock{};
    /// If set, the search looks for a mate in this many moves, with no pruning.
    std::optional<int> mate{};
    /// The root moves to search, as in UCI's `searchmoves`. If none of them is legal, all moves are
    /// searched.
    MoveList only_moves{};
    /// MultiPV: how many of the best moves get an exact score and a principal variation.
    int lines = 1;

    EvalKind eval_kind = EvalKind::network;
    /// The Syzygy tablebases to probe, or null.
    std::shared_ptr<const Tablebases> tablebases{};
};

/// The soft and hard time limits for one move.
struct TimeBudget {
    /// The soft time limit: normally no new iteration begins after it.
    Milliseconds soft;
    /// The hard time limit: the search stops when it is reached, even in the middle of an
    /// iteration.
    Milliseconds hard;
};

TimeBudget budget_for(const ClockState& clock);

} // namespace heatmate::engine
