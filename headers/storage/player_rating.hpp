#pragma once

#include "core/glicko.hpp"
#include "rules/board.hpp"
#include "storage/progress_log.hpp"

#include <span>

namespace heatmate {

/// A new player's rating. It is below the average on purpose: a strong player minds an easy game
/// less than a beginner minds a hopeless one.
inline constexpr GlickoRating initial_player_rating{.points = 1000};

/// Whether a game that ended on this board is long enough to count for `side`: that side made three
/// moves, or moved and the game ended in mate. Other games are left out of ratings, win-loss
/// records and insights.
bool counts_for(Color side, const Board& end);

/// The progress log's entry for a rated game against a bot. `score` is the player's: 1, 0.5 or 0.
ProgressEntry rated_game_entry(Rating opponent, double score, std::chrono::sys_seconds time);

/// The progress log's entry that sets the player's rating to one that is known from elsewhere.
ProgressEntry starting_rating_entry(Rating rating, std::chrono::sys_seconds time);

/// The player's Glicko rating, computed from the rated games in the progress log; none before the
/// first such game. Its deviation grows between the games, and from the last until `now`.
std::optional<GlickoRating> rating_from(std::span<const ProgressEntry> progress,
                                        std::chrono::system_clock::time_point now);

/// The rating that a user plays at: their rating here once it has settled, and until then that of
/// their imported games, if there are any.
inline std::optional<Rating> strength_from(const std::optional<GlickoRating>& here,
                                           std::optional<Rating> imported) {
    return !here || (here->is_provisional() && imported) ? imported : here->rating();
}

} // namespace heatmate
