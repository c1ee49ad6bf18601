#pragma once

#include "core/random.hpp"
#include "tuning/task.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>

namespace heatmate::tuning {

struct PositionsPlan {
    std::filesystem::path file;
    std::int64_t positions = 0;
    /// People's games in PGN. Most games then follow one of them for a while.
    std::optional<std::filesystem::path> games;
    Seed seed{};
    int threads = 1;
};

/// Adds the quiet positions of hasty games, until the file holds as many as planned. None is
/// written twice, also when it is run again.
void make_positions(const PositionsPlan& plan, const Task& task);

} // namespace heatmate::tuning
