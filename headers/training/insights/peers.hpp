#pragma once

#include "core/rating.hpp"
#include "training/insights/mistake_stats.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace heatmate::training {

// What people of a rating do, in rapid games on Lichess.

inline constexpr std::array peer_ratings{Rating{1000}, Rating{1400}, Rating{1800}, Rating{2200}};

/// A row of `peer_figures.hpp`, with a value for each of those ratings.
struct PeerFigure {
    std::string_view code;
    std::array<double, peer_ratings.size()> values;
};

/// "accuracy", "accuracy endgame".
std::string accuracy_code(std::optional<GamePhase> phase);

double usual_accuracy(Rating rating, std::optional<GamePhase> phase);
/// How many cases they would have in the same occasions.
double usual_cases(Rating rating, const MistakeStats& habits, MistakePattern habit);

} // namespace heatmate::training
