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
    /// People's games in PGN. Half of all games then follow one of them for a while.
    std::optional<std::filesystem::path> games;
    std::uint64_t nodes = 0;
    Seed seed{};
    int threads = 1;
};

/// Adds the quiet positions of quick self-play, and some from the ends of its searches' lines,
/// until the file holds as many as planned. None is written twice, also when it is run again.
void make_positions(const PositionsPlan& plan, const Task& task);

} // namespace heatmate::tuning
