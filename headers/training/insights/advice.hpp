#pragma once

#include "training/insights/mistake_stats.hpp"

#include <string>

namespace heatmate::training {

/// "forks", "back-rank mates".
std::string plural_of(coach::Theme theme);
/// "Allowing forks".
std::string title_of(MistakePattern habit);
/// What to do about it in the next game.
std::string advice_on(MistakePattern habit);

} // namespace heatmate::training
