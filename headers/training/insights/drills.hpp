#pragma once

#include "training/cards/memory.hpp"
#include "training/insights/insights.hpp"

#include <map>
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
    Moment begun{};
    Period before{};
    Period since{};

    Trend trend() const;
};

/// `games` are mine, the latest first. Of those on either side of a drill, the latest that have
/// been reviewed count, up to `most_games`.
std::vector<DrillEffect> effects_of(const std::map<coach::Theme, Moment>& drills,
                                    std::span<const OwnGame> games, const ReviewShelf& shelf,
                                    int most_games);

} // namespace heatmate::training
