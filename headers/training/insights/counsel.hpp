#pragma once

#include "training/insights/habits.hpp"

#include <string>

namespace heatmate::training {

/// "forks", "back-rank mates".
std::string plural_of(coach::Theme theme);
/// "Allowing forks".
std::string title_of(Habit habit);
/// What to do about it in the next game.
std::string counsel_for(Habit habit);

} // namespace heatmate::training
