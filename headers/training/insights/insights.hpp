#pragma once

#include "training/cards/training_log.hpp"
#include "training/insights/drills.hpp"
#include "training/insights/findings.hpp"
#include "training/insights/habits.hpp"
#include "training/insights/trends.hpp"

namespace heatmate::training {

/// Which of an archive's games the insights are about.
struct GameFilter {
    /// The most games, counted from the latest.
    std::size_t count = 300;
    std::optional<library::GameKeyword> speed{};
    std::optional<Color> side{};
    /// The most days, counted back from the latest game.
    std::optional<int> days{};
};

/// The games of the filter's speed and colour, of any age.
GameSelection history_for(const Archive& archive, const GameFilter& filter);
/// The latest of those, as many as the filter asks for.
GameSelection selection_for(const Archive& archive, const GameFilter& filter);

/// A case of a mistake pattern, which can be shown on the board.
struct Example {
    ArchivedGame game;
    /// The game up to the mistake. After a loss on time there is no `move`.
    GameLine before;
    std::optional<Move> move;
};

/// A mistake pattern to work on, with its costliest recent cases.
struct Recommendation {
    Finding finding;
    std::vector<Example> examples{};
};

/// All that the reviewed games of a selection show.
struct Insights {
    /// With fewer games than this, hardly anything can be clear.
    static constexpr int fewest_games = 10;

    Totals totals{};
    TimeUse time{};
    /// The peers of the median game, and the commonest speed. Only games of that speed are
    /// compared.
    PeerGroup peers{};
    std::optional<library::GameKeyword> speed{};
    int compared_games = 0;
    std::vector<Finding> findings{};
    /// The weaknesses, the costliest first. If there is none, it is the pattern that is commonest
    /// at this rating.
    std::vector<Recommendation> recommendations{};
    std::vector<Habit> habits{};

    // These come from the longer history.
    PeriodComparison week{};
    PeriodComparison month{};
    std::vector<Totals> runs{};
    library::Date reviewed_since{};
    std::vector<RatingHistory> ratings{};
    std::vector<OpeningRecord> worst_openings{};
    std::vector<DrillEffect> drills{};
};

/// Works out the insights, without their habits, which may need a search. Ratings and openings come
/// from `history`, and the other trends from the reviewed games of `charted`.
Insights insights_into(const GameSelection& selection, const GameSelection& history,
                       const GameSelection& charted, const TrainingLog& training_log);

GameSelection reviewed_among(GameSelection games);

/// Makes training cards of the habits, of the latest games' mistakes and spoiled endings, and of
/// the cases of each recommendation. Those that the log has already cost no time.
std::optional<Error> make_cards(const Insights& insights, const GameSelection& selection,
                                const ArchiveConfig& config, TrainingLog& training_log);

} // namespace heatmate::training
