#pragma once

#include "training/insights/peers.hpp"

#include <array>

namespace heatmate::training {

inline constexpr std::array<PeerFigure, 0> peer_figures{};

} // namespace heatmate::training
