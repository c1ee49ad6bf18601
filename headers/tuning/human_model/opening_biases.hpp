#pragma once

#include "tuning/human_model/human_moves.hpp"

#include <string>

namespace heatmate::tuning {

/// Fits an `OpeningBias` to each move of the positions that many games have, on top of the compiled
/// network, and returns the bytes of their file. Every tenth game is held out.
std::string fit_opening_biases(std::span<const RatedGame> games);

} // namespace heatmate::tuning
