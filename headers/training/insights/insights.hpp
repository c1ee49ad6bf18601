#pragma once

#include "core/rating.hpp"
#include "training/insights/mistake_stats.hpp"
#include "training/insights/own_games.hpp"

#include <string>
#include <vector>

namespace heatmate::training {

/// How my games went in one family of openings, with one colour.
struct OpeningRecord {
    std::string name;
    Color side{};
    /// From 0 to 1 for each game.
    Mean score{};
    /// In all my games with that colour.
    double usual_score = 0;
};

/// A habit to work on.
struct Recommendation {
    MistakePattern habit;
    /// The plainest cases, from different games.
    std::vector<MistakeExample> examples{};
};

/// What my latest games show.
struct Insights {
    /// With fewer, chance decides what seems to be a habit.
    static constexpr std::size_t fewest_games = 10;

    /// The oldest first, as the habits number them.
    std::vector<OwnGame> games;
    MistakeStats habits{};
    Rating rating{};
    /// Of all my games, reviewed or not. The worst is first.
    std::vector<OpeningRecord> worst_openings{};
    /// Up to three: those that cost most, beyond what they cost the stronger players.
    std::vector<Recommendation> findings{};
};

/// `games` are all of mine, the latest first, of which the first `count` are looked into if they
/// are reviewed. My rating is `otherwise` if they do not tell it.
Insights insights_into(std::vector<OwnGame> games, std::size_t count, Rating otherwise);

enum class Comparison : std::uint8_t { fewer, about_as_many, more };

/// Whether a count is further from what was expected than chance would explain.
Comparison compare(int cases, double expected);

} // namespace heatmate::training
