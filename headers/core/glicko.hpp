#pragma once

#include "core/rating.hpp"

#include <cmath>
#include <span>

namespace heatmate {

/// A rating with the doubt about it, as in Mark Glickman's system Glicko-2.
struct GlickoRating {
    double points = points_of(average_rating);
    /// The true strength is within twice this, nineteen times in twenty.
    double deviation = 350;
    /// How much the strength itself tends to change.
    double volatility = 0.06;

    Rating rating() const { return Rating{static_cast<int>(std::lround(points))}; }
    /// Whether it is still too doubtful to be quoted without saying so; the limit is Lichess's.
    bool is_provisional() const { return deviation > 110; }
};

struct RatedResult {
    GlickoRating opponent;
    /// 1 for a win, a half for a draw, 0 for a loss.
    double score = 0;
};

/// The rating after a period with these results, of which there must be some. A smaller `tau` lets
/// the volatility change less.
GlickoRating after_results(const GlickoRating& player, std::span<const RatedResult> results,
                           double tau = 0.75);

} // namespace heatmate
