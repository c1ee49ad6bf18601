#pragma once

#include "training/cards/card_memory.hpp"
#include "training/insights/insights.hpp"

#include <map>
#include <set>
#include <span>
#include <vector>

namespace heatmate::training {

/// How often a theme went wrong in my games, allowed or missed, before and since I first drilled
/// it.
struct DrillEffect {
    struct Period {
        int games = 0;
        int moves = 0;
        int cases = 0;
    };

    enum class Trend : std::uint8_t { too_few_to_tell, better, no_clear_change, worse };

    coach::Theme theme{};
    Timestamp begun{};
    Period before{};
    Period since{};

    Trend trend() const;
};

/// The games that insights need reviewed, as places among `games`, which are mine with the latest
/// first: the latest `count`, and as many from before each drill.
std::set<std::size_t> games_to_review(const std::map<coach::Theme, Timestamp>& drills,
                                      std::span<const OwnGame> games, std::size_t count);

/// On either side of each drill it counts the latest `count` games, which must be reviewed.
std::vector<DrillEffect> effects_of(const std::map<coach::Theme, Timestamp>& drills,
                                    std::span<const OwnGame> games, std::size_t count);

} // namespace heatmate::training
