#pragma once

#include "core/glicko.hpp"
#include "rules/board.hpp"
#include "storage/progress_log.hpp"

#include <span>

namespace heatmate {

/// Where a player's rating starts. It is nearer a learner's than the average is, since a strong
/// player minds an easy game less than a learner minds a hopeless one.
inline constexpr GlickoRating newcomer{.points = 1000};

/// Whether a game that ended on this board says anything about a side: it made three moves, or the
/// game ended in mate. No other counts for a rating, a record or insights.
bool counts_for(Color side, const Board& end);

/// A game against a bot, with the player's score: 1, a half or 0.
ProgressEntry rated_game_entry(Rating opponent, double score, std::chrono::sys_seconds time);

/// From all such games; none before the first.
std::optional<GlickoRating> rating_from(std::span<const ProgressEntry> progress);

} // namespace heatmate
