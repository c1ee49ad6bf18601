#pragma once

#include "core/running_mean.hpp"
#include "training/insights/archive.hpp"

// Plain figures of many games: their totals, and how they change over time.
namespace heatmate::training {

/// How a figure has changed, allowing for chance.
enum class Trend : std::uint8_t { too_few_to_tell, better, no_clear_change, worse };

/// The totals of some reviewed games.
struct Totals {
    TrackRecord record{};
    RunningMean accuracy{};
    EnumArray<GamePhase, RunningMean, all_phases.size()> phase_accuracy{};
    RunningMean blunders{};

    int games() const { return accuracy.count(); }
};

Totals totals_of(std::span<const ArchivedGame* const> games);

/// How a player uses the clock, in the reviewed games that have one.
struct TimeUse {
    /// The losses on time, by how the game stood.
    struct FlagFalls {
        int winning = 0;
        int level = 0;
        int lost = 0;

        int total() const { return winning + level + lost; }
    };

    FlagFalls flag_falls{};
    /// The share of the starting time that is spent in each phase, and the number of games.
    EnumArray<GamePhase, RunningMean, all_phases.size()> spent{};
    int moves = 0;
    int hurried_moves = 0;
    EnumArray<GameSummary::Pace, int, 3> blunders{};
};

TimeUse time_use_in(const GameSelection& games);

/// A week or a month beside the one before it.
struct PeriodComparison {
    int days = 0;
    /// The last day of the later period: today, or the day of the last game if that is longer ago
    /// than the period.
    library::Date until{};
    Totals later{};
    Totals earlier{};

    /// The trend of the accuracy.
    Trend trend() const;
};

PeriodComparison compare_periods(const GameSelection& games, int days, library::Date today);

/// The totals of up to `count` runs of equally many games, oldest first.
std::vector<Totals> runs_of(const GameSelection& games, std::size_t count);

/// A player's ratings at one site and speed, oldest first.
struct RatingHistory {
    /// "Lichess", "Chess.com" or "Heatmate"; empty for any other.
    std::string site;
    std::optional<library::GameKeyword> speed;
    std::vector<Rating> ratings{};
    library::Date since{};
};

/// The histories that have more than a few games, the longest first. No review is needed.
std::vector<RatingHistory> rating_histories_in(const GameSelection& games);

/// A player's results in one family of openings, with one colour.
struct OpeningRecord {
    std::string name;
    Color side{};
    /// The mean score in this opening, where a game counts 0, 0.5 or 1.
    RunningMean score{};
    /// The mean score in all games with this colour.
    double usual_score = 0;
};

/// The openings in which the score is clearly below the player's usual one, the worst first. No
/// review is needed.
std::vector<OpeningRecord> worst_openings_in(const GameSelection& games);

} // namespace heatmate::training
