#pragma once

#include "coach/verdict.hpp"

#include <optional>

namespace heatmate::coach {

/// What a move spoils or overlooks that is not material. The hand-made evaluation says in which
/// respect its line ends worse than the better one, and the board must show it.
std::optional<Reason> quiet_reason(const Board& board, const Verdict& verdict);

} // namespace heatmate::coach
