#pragma once

#include "app/dialogs/training_choice.hpp"
#include "app/shared/context.hpp"
#include "online/sync_state.hpp"
#include "scene/panel.hpp"
#include "storage/game_store.hpp"
#include "training/exercise_filter.hpp"

namespace heatmate::app {

/// What the start screen knows about the user: their games, and how far their training is.
struct Overview {
    /// A finished game against a bot that has not been reviewed.
    struct LatestGame {
        SavedGameSummary summary;
        Color side;
        int moves = 0;
    };

    /// The games that a sync brought in the last day.
    struct ArrivedGames {
        online::Arrival arrival;
        TrackRecord record{};
        /// What the latest of them show, once those are reviewed.
        int reviewed = 0;
        double accuracy = 0;
        int blunders = 0;
        bool is_being_reviewed = false;
    };

    /// The latest few unfinished games, and how many there are in all.
    std::vector<SavedGameSummary> unfinished{};
    std::size_t unfinished_count = 0;
    std::optional<LatestGame> unreviewed{};
    /// The board of the game that is suggested as the next thing to do, or else the first position.
    BoardState board{.position = standard_setup()};
    std::size_t game_count = 0;
    /// When a game was last played here.
    online::Timestamp last_played{};
    bool has_sources = false;
    std::optional<ArrivedGames> arrived{};
    /// The user's results in the last seven days.
    TrackRecord week{};
    DueCounts due{};
    Fraction lessons{};
    std::optional<GlickoRating> rating{};
    std::optional<Rating> imported_rating{};
    std::optional<GlickoRating> puzzle_rating{};
};

/// Reads the overview from the user's files. It belongs in a job.
Overview read_overview(const training::TrainingConfig& config, coach::NodeBudget effort,
                       const JobControl& control);

/// The panels of the start screen. Without an overview, its panels say that it is being read.
std::vector<Panel> start_panels(const std::optional<Overview>& overview);

} // namespace heatmate::app
