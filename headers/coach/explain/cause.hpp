#pragma once

#include "coach/explain/tactic.hpp"

namespace heatmate::coach {

/// What a bad move itself did to make the opponent's reply work.
struct Cause {
    enum class Kind : std::uint8_t {
        ignores_threat,
        leaves_attacked,
        gives_up_guard,
        blocks_guard,
        opens_line,
        exposes,
        steps_into_tactic
    };

    Kind kind;
    /// The piece that was left, that guarded, whose line was opened, that was exposed, or that
    /// stepped.
    std::optional<PlacedPiece> piece{};
    /// The square that lost its guard.
    Square square{};
};

/// Why a tactic works after the first move of `played`: it was threatened before, or the move has
/// changed something.
std::optional<Cause> cause_of_tactic(const Board& board, const engine::Variation& played,
                                     const Tactic& tactic, WhatIf& what_if);
/// The same for a reply that wins nothing yet.
std::optional<Cause> cause_of_plan(const Board& board, Move move, Move reply, WhatIf& what_if);

/// Whether a piece could be won on its square both before a move and after it.
bool was_left_hanging(const Board& before, const Board& after, PlacedPiece piece);

} // namespace heatmate::coach
