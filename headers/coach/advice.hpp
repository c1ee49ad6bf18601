#pragma once

#include "coach/analyst.hpp"
#include "core/span_text.hpp"

#include <string>
#include <vector>

namespace heatmate::coach {

/// A hint for the best move, in two stages: first the idea, then the solution.
struct Hint {
    Move move;
    /// The first stage of a hint, which names the piece and the idea: "look at the knight on d5: it
    /// has a fork".
    Text idea;
    /// The second stage of a hint, which gives the best move and the engine's line.
    Text solution;
};

/// Builds a hint from the engine's best line. The position must have a legal move.
Hint hint_for(const Board& board, const engine::Variation& best);

/// Describes the threats in a game's last position: what the opponent would play after a null move,
/// and which pieces are hanging.
std::vector<Text> threats_in(const GameLine& game, CoachEngine& analyst);

} // namespace heatmate::coach
