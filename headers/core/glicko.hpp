#pragma once

#include "core/rating.hpp"

#include <chrono>
#include <cmath>
#include <span>

namespace heatmate {

/// A rating with its uncertainty, in Mark Glickman's Glicko-2 system.
struct GlickoRating {
    double points = points_of(average_rating);
    /// The rating deviation: with 95% confidence, the true strength is within twice this value of
    /// the rating.
    double deviation = 350;
    /// The Glicko-2 volatility: how much the player's strength tends to change.
    double volatility = 0.06;

    Rating rating() const { return Rating{static_cast<int>(std::lround(points))}; }
    /// Whether the rating is still so uncertain that it is shown as provisional. The threshold is
    /// the one that Lichess uses.
    bool is_provisional() const { return deviation > 110; }
};

/// The result of one rated game: the opponent's rating, and the player's score.
struct RatedResult {
    GlickoRating opponent;
    /// The player's score: 1 for a win, 0.5 for a draw, 0 for a loss.
    double score = 0;
};

/// A rating after some time without a result: its deviation grows by the volatility in each rating
/// period, up to that of a new player.
GlickoRating after_idling(GlickoRating player, std::chrono::seconds time);

/// The Glicko-2 update: a player's rating after a rating period with these results. `results` must
/// not be empty. A smaller `tau` lets the volatility change less.
GlickoRating after_results(const GlickoRating& player, std::span<const RatedResult> results,
                           double tau = 0.75);

} // namespace heatmate
