#pragma once

#include "training/cards/training_log.hpp"
#include "training/exercises/exercise.hpp"
#include "training/openings/repertoire.hpp"

#include <memory>
#include <vector>

namespace heatmate::training {

/// One for each position in which I have a move to know, in the order of the files. Where several
/// moves are given, it is that of the one that I played last.
std::vector<Card> cards_in(const Repertoire& repertoire, const TrainingLog& training_log);

/// A line that leads to one of those cards, and on through as much as it can that is due or new.
Exercise line_through(const std::shared_ptr<const Repertoire>& repertoire, const Card& card,
                      const TrainingLog& training_log);

} // namespace heatmate::training
