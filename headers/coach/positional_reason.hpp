#pragma once

#include "coach/verdict.hpp"

#include <optional>

namespace heatmate::coach {

/// What a move spoils or overlooks that is not material. The hand-made evaluation says in which
/// respect its line ends worse than the better one, and the board must show it.
std::optional<MistakeReason> quiet_reason(const Board& board, const MoveVerdict& verdict);

} // namespace heatmate::coach
