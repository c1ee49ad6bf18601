#pragma once

#include "coach/review.hpp"
#include "notation/pgn/pgn_game.hpp"

namespace heatmate::coach {

/// The record of a reviewed game with marks, comments, `[%eval]` and the better lines added. The
/// notes that it had stay, and a second review adds nothing twice.
PgnGame annotated(PgnGame record, const Review& review);

} // namespace heatmate::coach
