#pragma once

#include "storage/game_store.hpp"
#include "ui/game/seats.hpp"

#include <string>

namespace heatmate::ui {

/// "2 wins, 1 draw, 0 losses".
std::string track_record_text(const TrackRecord& record);

/// After a person's game against a level: their record against it, and whether to go up or down.
void suggest_next_level(Context& context, const Seats& seats, const Outcome& outcome);

} // namespace heatmate::ui
