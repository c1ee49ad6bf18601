#pragma once

#include "training/cards/training_log.hpp"
#include "training/exercises/exercise.hpp"
#include "training/openings/repertoire.hpp"

#include <memory>
#include <vector>

namespace heatmate::training {

/// The card of a position in which the user has a move to know. Where several moves are given, the
/// card is for the one that the user played last.
std::optional<Card> card_at(const Repertoire::RepertoirePosition& node,
                            const TrainingLog& training_log);

/// For each position of a repertoire, the chance of reaching it. It may be empty.
using NodeChances = std::vector<double>;

/// Builds an opening exercise: a repertoire line that leads to `card`, and continues through due or
/// new cards where it can, and otherwise through the likeliest replies.
Exercise line_through(const std::shared_ptr<const Repertoire>& repertoire, const Card& card,
                      const TrainingLog& training_log, const NodeChances& chances);

} // namespace heatmate::training
