#pragma once

#include "coach/review.hpp"
#include "library/library.hpp"
#include "training/insights/review_cache.hpp"

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace heatmate::training {

/// The review options for insights: judge only one side's mistakes, and reuse the game's `[%eval]`
/// scores if every move has one.
coach::MovesToReview focus_on(const PgnGame& game, Color side);

/// Reviews one side's mistakes in a game. Returns nothing if the review was stopped.
std::optional<coach::GameReview> review_side(const PgnGame& game, Color side,
                                             coach::NodeBudget effort, const std::stop_token& stop);

/// A copy of a game in which the review's annotations replace all others, except the clock times.
PgnGame notes_of(PgnGame game, const coach::GameReview& review);

/// A game in the library that the user played.
struct MyGameForInsights {
    library::FoundGame found;
    Color side{};
    /// The game with the coach's annotations, and White's score in the start position. Both are set
    /// once the game is reviewed.
    PgnGame notes{};
    Score first_score{};

    bool is_reviewed() const { return !notes.main_line.moves.empty(); }
};

/// The user's games in the library, latest first. Games that can still be continued, or are too
/// short to count, are left out.
std::vector<MyGameForInsights> own_games(library::Library& games,
                                         const std::vector<std::string>& my_names);

} // namespace heatmate::training
