#pragma once

#include "tuning/puzzles/rating_model.hpp"
#include "tuning/task_control.hpp"

#include <cstdint>
#include <filesystem>

namespace heatmate::tuning {

/// The settings of `tuning puzzles`, which mines puzzles from games between bots.
struct MiningOptions {
    std::filesystem::path output;
    /// The number of the last game to play. A game's number is its random seed, and begins the ID
    /// of each of its puzzles.
    int games = 0;
    int threads = 1;
    /// The node budget of each search that checks that a puzzle's solution is clearly best.
    std::uint64_t nodes = 0;
};

/// Has the human-like bots play games, and appends the puzzles found in them to a CSV file, as long
/// as a puzzle's rating or theme is still scarce there. A stopped run resumes after the file's last
/// game.
void mine_puzzles(const MiningOptions& options, const PuzzleRatingModel& rating_model,
                  const TaskControl& task);

} // namespace heatmate::tuning
