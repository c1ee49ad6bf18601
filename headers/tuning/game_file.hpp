#pragma once

#include "notation/pgn/pgn_game.hpp"
#include "tuning/task.hpp"

#include <filesystem>
#include <functional>

namespace heatmate::tuning {

/// Shows each game of a PGN file. One that cannot be read is reported, and left out.
void for_each_game(const std::filesystem::path& path, const Task& task,
                   const std::function<void(const PgnGame&)>& visit);

} // namespace heatmate::tuning
