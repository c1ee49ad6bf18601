#pragma once

#include "notation/pgn/pgn_game.hpp"
#include "tuning/task_control.hpp"

#include <filesystem>
#include <functional>

namespace heatmate::tuning {

/// Calls `visit` for each game of a PGN file. A game that cannot be parsed is reported and skipped.
void for_each_game(const std::filesystem::path& path, const TaskControl& task,
                   const std::function<void(const PgnGame&)>& visit);

} // namespace heatmate::tuning
