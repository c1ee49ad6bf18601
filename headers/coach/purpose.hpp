#pragma once

#include "engine/report.hpp"
#include "rules/board.hpp"

#include <string>

namespace heatmate::coach {

/// What a good move is for, in two tenses.
struct MovePurpose {
    /// Of the piece, so as not to give the move away: "it has a fork".
    std::string hint;
    /// Of the move: "it finds a fork on c7: the knight attacks the king and the rook at once".
    std::string deed;
};

/// For a line that has a move.
MovePurpose purpose_of(const Board& board, const engine::Variation& line);

} // namespace heatmate::coach
