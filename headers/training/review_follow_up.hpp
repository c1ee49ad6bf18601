#pragma once

#include "coach/review.hpp"
#include "training/exercise_filter.hpp"

#include <optional>
#include <string>
#include <vector>

namespace heatmate::training {

/// The side that I had in a game: against a bot here, or under one of my names.
std::optional<Color> my_side_in(const std::vector<Tag>& tags,
                                const std::vector<std::string>& my_names);

/// Makes cards of a side's mistakes, and says how many of them are new.
Expected<int> keep_mistakes(TrainingLog& training_log, const coach::GameReview& review, Color side);

/// What a review means for my training.
struct ReviewFollowUp {
    /// Where the game left my repertoire, and how many cards it gave.
    std::vector<std::string> sentences{};
    std::optional<Error> failure{};
};

/// A game in which I had no side gives no card.
ReviewFollowUp follow_up_review(const coach::GameReview& review, std::optional<Color> side,
                                const TrainingConfig& config);

} // namespace heatmate::training
