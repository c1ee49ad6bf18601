#pragma once

#include "core/enum_array.hpp"
#include "training/exercise_filter.hpp"

namespace heatmate::training {

/// How many cards of each kind are due at a time. It complains of nothing. The times at which they
/// fall due are cached, so that it is quick until a card is answered or a repertoire changes.
EnumArray<CardKind, int, all_card_kinds.size()> count_due(const TrainingConfig& config, Timestamp time);

} // namespace heatmate::training
