#pragma once

#include "core/rating.hpp"
#include "training/insights/mistake_stats.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace heatmate::training {

// The typical accuracy and mistake rates of players by rating, measured in rapid games on Lichess.

inline constexpr std::array peer_ratings{Rating{1000}, Rating{1400}, Rating{1800}, Rating{2200}};

/// One statistic of typical players, such as their accuracy, with a value for each of
/// `peer_ratings`.
struct PeerStatistic {
    std::string_view code;
    std::array<double, peer_ratings.size()> values;
};

/// The key of an accuracy statistic in the table of peer figures: "accuracy", "accuracy endgame".
std::string accuracy_code(std::optional<GamePhase> phase);

double usual_accuracy(Rating rating, std::optional<GamePhase> phase);
/// How often a typical player of this rating would make a kind of mistake, given as many
/// opportunities as the user had.
double usual_cases(Rating rating, const MistakeStats& stats, MistakePattern pattern);

} // namespace heatmate::training
