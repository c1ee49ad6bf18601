#pragma once

#include "tuning/network/parameters.hpp"
#include "tuning/network/record.hpp"

#include <span>

namespace heatmate::tuning {

/// Reorders the hidden neurons so that those which are active in the same positions share a block.
/// The scores stay the same, but the engine can skip more blocks.
NetworkParameters with_neurons_grouped(NetworkParameters model,
                                       std::span<const TrainingRecord> positions);

} // namespace heatmate::tuning
