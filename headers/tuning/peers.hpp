#pragma once

#include "tuning/task.hpp"

#include <filesystem>
#include <string>

namespace heatmate::tuning {

/// Reviews up to so many sides of games for each of the peers' ratings, as insights do, and returns
/// the text of `peer_figures.hpp`.
std::string peer_figures_source(const std::filesystem::path& games, int sides, const Task& task);

} // namespace heatmate::tuning
