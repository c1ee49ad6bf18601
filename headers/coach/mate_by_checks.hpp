#pragma once

#include "engine/report.hpp"
#include "rules/board.hpp"

#include <optional>

namespace heatmate::coach {

/// Searches for a forced mate by the side to move in which every move is a check with at most two
/// legal replies. An engine that is winning anyway can be slow to find such a mate if it begins
/// with sacrifices.
std::optional<engine::Variation> mate_by_checks_on(Board board);

} // namespace heatmate::coach
