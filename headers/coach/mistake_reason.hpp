#pragma once

#include "coach/verdict.hpp"

#include <optional>

namespace heatmate::coach {

/// Finds why a move is worse than the best move, by comparing the engine's lines for both: mate
/// first, then material, then positional reasons. For a move classed as sound, only a mate is
/// reported.
std::optional<MistakeReason> find_mistake_reason(const Board& board, const MoveVerdict& verdict);

} // namespace heatmate::coach
