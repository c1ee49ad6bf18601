#pragma once

#include "coach/review.hpp"
#include "training/exercise_filter.hpp"

#include <optional>
#include <string>
#include <vector>

namespace heatmate::training {

/// The side that the user played in a game: the human's side against a Heatmate bot, or the side
/// with one of the user's names.
std::optional<Color> my_side_in(const std::vector<PgnTag>& tags,
                                const std::vector<std::string>& my_names);

/// Stores a side's mistakes in a reviewed game as training cards, and returns how many of them are
/// new.
Expected<int> keep_mistakes(TrainingLog& training_log, const coach::GameReview& review, Color side);

/// What a game review added to the user's training, as messages to show.
struct TrainingAddedByReview {
    /// Sentences that say where the game left the user's opening repertoire, and how many training
    /// cards it gave.
    std::vector<Text> sentences{};
    std::optional<Error> failure{};
};

/// Compares a reviewed game with the opening repertoire, and stores the user's mistakes as training
/// cards. Without a `side`, no cards are made.
TrainingAddedByReview follow_up_review(const coach::GameReview& review, std::optional<Color> side,
                                       const TrainingConfig& config);

} // namespace heatmate::training
