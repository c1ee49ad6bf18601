#pragma once

#include "engine/report.hpp"
#include "rules/board.hpp"

#include <optional>

namespace heatmate::coach {

/// A mate for the side to move in which every move is a check that leaves two answers at most. An
/// engine that is winning anyway can be slow to see one that begins with sacrifices.
std::optional<engine::Variation> mate_by_checks_on(Board board);

} // namespace heatmate::coach
