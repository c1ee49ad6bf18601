#pragma once

#include "training/cards/card_memory.hpp"
#include "training/insights/trends.hpp"

#include <map>
#include <vector>

namespace heatmate::training {

/// How often the user allowed or missed a theme in games, before and since first drilling it.
struct DrillEffect {
    /// The user's games and moves in one period, and the games with a mistake on the theme.
    struct MistakesInPeriod {
        int games = 0;
        int moves = 0;
        int cases = 0;
    };

    coach::Theme theme{};
    Timestamp begun{};
    MistakesInPeriod before{};
    MistakesInPeriod since{};

    Trend trend() const;
};

/// Measures the effect of each theme drill, from the latest hundred reviewed games before it and
/// since.
std::vector<DrillEffect> effects_of(const std::map<coach::Theme, Timestamp>& drills,
                                    const GameSelection& games);

} // namespace heatmate::training
