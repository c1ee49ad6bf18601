#pragma once

#include "training/insights/mistake_pattern.hpp"

#include <string>

namespace heatmate::training {

/// A theme's name in the plural: "forks", "back-rank mates".
std::string plural_of(coach::Theme theme);
/// The heading for a mistake pattern, such as "Allowing forks".
std::string title_of(MistakePattern pattern);
/// A sentence of advice on how to avoid a mistake pattern in the next game.
std::string advice_on(MistakePattern pattern);

} // namespace heatmate::training
