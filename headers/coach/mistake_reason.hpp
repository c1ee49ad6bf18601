#pragma once

#include "coach/verdict.hpp"

#include <optional>

namespace heatmate::coach {

/// Why a move is worse than the best, if its two lines prove it: by mate, by material, or else by
/// something quiet. For a sound move it can only be a mate.
std::optional<MistakeReason> inquire_into(const Board& board, const MoveVerdict& verdict);

} // namespace heatmate::coach
