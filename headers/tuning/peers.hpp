#pragma once

#include "tuning/task_control.hpp"

#include <filesystem>
#include <string>

namespace heatmate::tuning {

/// Measures how players of each peer rating go wrong, and returns the C++ source of
/// `peer_figures.hpp`. For each rating, up to `sides` games are reviewed from one player's side, in
/// the way that insights reviews the user's games.
std::string peer_figures_source(const std::filesystem::path& games, int sides,
                                const TaskControl& task);

} // namespace heatmate::tuning
