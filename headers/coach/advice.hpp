#pragma once

#include "coach/analyst.hpp"

#include <string>
#include <vector>

namespace heatmate::coach {

/// Help with a move, in two helpings.
struct Hint {
    Move move;
    /// The piece and the idea: "look at the knight on d5: it has a fork".
    std::string idea;
    /// The move and the line.
    std::string solution;
};

/// For a position that has a legal move.
Hint hint_for(const Board& board, const engine::Variation& best);

/// Sentences on what the opponent would do with a free move, and on which pieces hang.
std::vector<std::string> threats_in(const GameLine& game, Analyst& analyst);

} // namespace heatmate::coach
