#pragma once

#include "engine/report.hpp"
#include "rules/board.hpp"

#include <string>

namespace heatmate::coach {

/// The purpose of a good move in words: once as a hint before it is played, once as an explanation
/// afterwards.
struct MoveExplanation {
    /// The purpose worded as a hint about the piece, which does not give the move away: "it has a
    /// fork".
    std::string hint;
    /// The purpose worded as an explanation of the move: "it finds a fork on c7: the knight attacks
    /// the king and the rook at once".
    std::string explanation;
};

/// Explains what the first move of an engine line achieves. The line must not be empty.
MoveExplanation purpose_of(const Board& board, const engine::Variation& line);

} // namespace heatmate::coach
