#pragma once

#include "training/cards/training_log.hpp"
#include "training/exercises/exercise.hpp"
#include "training/openings/repertoire.hpp"

#include <memory>
#include <vector>

namespace heatmate::training {

/// The cards of an opening repertoire, in file order: one for each position in which the user has a
/// move to know. Where several moves are given, the card is for the one that the user played last.
std::vector<Card> cards_in(const Repertoire& repertoire, const TrainingLog& training_log);

/// Builds an opening exercise: a repertoire line that leads to `card`, and continues through due or
/// new cards where it can.
Exercise line_through(const std::shared_ptr<const Repertoire>& repertoire, const Card& card,
                      const TrainingLog& training_log);

} // namespace heatmate::training
