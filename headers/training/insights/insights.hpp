#pragma once

#include "core/rating.hpp"
#include "training/insights/mistake_stats.hpp"
#include "training/insights/own_games.hpp"

#include <string>
#include <vector>

namespace heatmate::training {

/// The user's results in one family of openings, with one colour.
struct OpeningRecord {
    std::string name;
    Color side{};
    /// The user's mean score in this opening, where a game counts 0, 0.5 or 1.
    RunningMean score{};
    /// The user's mean score in all games with this colour.
    double usual_score = 0;
};

/// A mistake pattern that the user should work on, with examples.
struct Recommendation {
    MistakePattern pattern;
    /// The costliest examples of the mistake pattern, each from a different game.
    std::vector<MistakeExample> examples{};
};

/// Statistics on the user's latest games: recurring mistakes, weak openings and what to work on.
struct Insights {
    /// The fewest games needed for insights. With fewer, what looks like a pattern is chance.
    static constexpr std::size_t fewest_games = 10;

    /// The reviewed games, oldest first. `MistakeExample::game` is an index into them.
    std::vector<MyGameForInsights> games;
    MistakeStats stats{};
    Rating rating{};
    /// The openings in which the user scores worst, worst first. All games count, reviewed or not.
    std::vector<OpeningRecord> worst_openings{};
    /// Up to three mistake patterns to work on: those that cost the user most, beyond what they
    /// cost stronger players.
    std::vector<Recommendation> recommendations{};
};

/// Computes insights from the reviewed games among the first `count`. `games` are all the user's
/// games, latest first. `otherwise` is the user's rating if the games give none.
Insights insights_into(std::vector<MyGameForInsights> games, std::size_t count, Rating otherwise);

/// How an observed count compares with the expected count, allowing for chance.
enum class PeerComparison : std::uint8_t { fewer, about_as_many, more };

/// Tests whether a count is significantly below or above its expected value.
PeerComparison compare(int cases, double expected);

} // namespace heatmate::training
