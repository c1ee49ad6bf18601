#pragma once

#include "core/enum_array.hpp"
#include "training/exercise_filter.hpp"

namespace heatmate::training {

/// Counts the cards of each kind that are due at `time`, and reports no errors. The due times are
/// cached, so the count is fast until a card is answered or a repertoire changes.
EnumArray<CardKind, int, all_card_kinds.size()> count_due(const TrainingConfig& config,
                                                          Timestamp time);

} // namespace heatmate::training
