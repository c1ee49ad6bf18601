#pragma once

#include "training/cards/card_memory.hpp"
#include "training/insights/insights.hpp"

#include <map>
#include <set>
#include <span>
#include <vector>

namespace heatmate::training {

/// How often the user allowed or missed a theme in games, before and since first drilling it.
struct DrillEffect {
    /// The user's games, moves and mistakes on the theme in one period.
    struct MistakesInPeriod {
        int games = 0;
        int moves = 0;
        int cases = 0;
    };

    enum class Trend : std::uint8_t { too_few_to_tell, better, no_clear_change, worse };

    coach::Theme theme{};
    Timestamp begun{};
    MistakesInPeriod before{};
    MistakesInPeriod since{};

    Trend trend() const;
};

/// The indices of the games that must be reviewed for insights: the latest `count`, and the latest
/// `count` before each drill. `games` are the user's games, latest first.
std::set<std::size_t> games_to_review(const std::map<coach::Theme, Timestamp>& drills,
                                      std::span<const MyGameForInsights> games, std::size_t count);

/// Measures the effect of each theme drill, from the latest `count` games before it and since.
/// Those games must be reviewed.
std::vector<DrillEffect> effects_of(const std::map<coach::Theme, Timestamp>& drills,
                                    std::span<const MyGameForInsights> games, std::size_t count);

} // namespace heatmate::training
