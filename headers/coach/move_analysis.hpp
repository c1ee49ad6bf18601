#pragma once

#include "coach/analyst.hpp"
#include "coach/verdict.hpp"

#include <cstddef>

namespace heatmate::coach {

/// A loss of so many points of Win% may prove a mistake at a closer look.
inline constexpr double near_mistake = 7;

/// A move at the end of a game, with the lines that a first look gave.
struct MoveAnalysis {
    GameLine game;
    Move move;
    engine::Variation best;
    engine::Variation reply;
    /// How many moves share the time that a person will wait. The fewer, the deeper a close call is
    /// searched.
    std::size_t moves_in_all = 1;
};

MoveAnalysis first_look_at(Analyst& analyst, const GameLine& game, Move move);
/// A move that looks bad is searched again, deeper and beside its rival, before it is blamed.
MoveVerdict examine(Analyst& analyst, MoveAnalysis in_hand);

} // namespace heatmate::coach
