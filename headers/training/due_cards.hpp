#pragma once

#include "core/enum_array.hpp"
#include "training/wish.hpp"

namespace heatmate::training {

/// How many cards of each kind are due at a time. It complains of nothing. The times at which they
/// fall due are cached, so that it is quick until a card is answered or a repertoire changes.
EnumArray<Kind, int, all_card_kinds.size()> count_due(const Premises& premises, Moment time);

} // namespace heatmate::training
