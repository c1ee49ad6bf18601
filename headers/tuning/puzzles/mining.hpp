#pragma once

#include "tuning/puzzles/puzzle_scale.hpp"
#include "tuning/task.hpp"

#include <cstdint>
#include <filesystem>

namespace heatmate::tuning {

struct MiningPlan {
    std::filesystem::path output;
    /// A game's number is its seed, and begins the name of each of its puzzles.
    int games = 0;
    int threads = 1;
    /// Of each search that decides whether a solution is clear.
    std::uint64_t nodes = 0;
};

/// Has the human-like bots play, and adds the puzzles in their games to a CSV file, as long as
/// their rating or their theme is still scarce there. It goes on after the file's last game.
void mine_puzzles(const MiningPlan& plan, const PuzzleScale& scale, const Task& task);

} // namespace heatmate::tuning
