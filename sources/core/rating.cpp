#include "core/rating.hpp"

#include "core/site.hpp"

namespace heatmate {

Rating rating_earned_at(std::string_view site, int points) {
    constexpr int level_from = 2500;
    constexpr int gap_percent = 27;
    if (points >= level_from || site_named_in(site) != Site::chesscom)
        return Rating{points};
    return Rating{points + (level_from - points) * gap_percent / 100};
}

} // namespace heatmate
