#pragma once

#include "coach/verdict.hpp"

#include <optional>

namespace heatmate::coach {

/// Finds a positional reason why a move is bad, such as king safety or pawn structure. The
/// handcrafted evaluation picks the term in which its line ends worse than the best line, and a
/// concrete fact on the board must confirm it.
std::optional<MistakeReason> positional_reason(const Board& board, const MoveVerdict& verdict);

} // namespace heatmate::coach
