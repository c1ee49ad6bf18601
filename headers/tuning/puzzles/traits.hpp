#pragma once

#include "training/cards/problem.hpp"

#include <vector>

namespace heatmate::tuning {

/// What makes a puzzle hard: how unlikely its moves are by the model of people, at three ratings,
/// and what kind of moves they are. The first is always 1.
std::vector<double> traits_of(const training::Problem& puzzle);

} // namespace heatmate::tuning
