#pragma once

#include "coach/review.hpp"
#include "library/library.hpp"
#include "training/insights/review_cache.hpp"

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace heatmate::training {

/// What insights ask the coach of a game: one side's mistakes, by the game's own `[%eval]` if
/// every move has one.
coach::ReviewFocus focus_on(const PgnGame& game, Color side);

/// None if it was stopped.
std::optional<coach::GameReview> review_side(const PgnGame& game, Color side,
                                             coach::NodeBudget effort, const std::stop_token& stop);

/// A game with a review in the place of all its notes but the clocks.
PgnGame notes_of(PgnGame game, const coach::GameReview& review);

/// A game of the library in which I played.
struct OwnGame {
    library::FoundGame found;
    Color side{};
    /// Once it is reviewed: what `notes_of` writes, and White's score in the first position.
    PgnGame notes{};
    Score first_score{};

    bool is_reviewed() const { return !notes.main_line.moves.empty(); }
};

/// The latest first. Those that are still to be played, or too short to count, are left out.
std::vector<OwnGame> own_games(library::Library& games, const std::vector<std::string>& my_names);

} // namespace heatmate::training
