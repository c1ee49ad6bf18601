#pragma once

#include "core/random.hpp"
#include "tuning/task_control.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>

namespace heatmate::tuning {

/// The settings of the self-play commands, `tuning positions` and `tuning generate`.
struct SelfPlayOptions {
    std::filesystem::path file;
    /// How many positions the file should hold in the end.
    std::int64_t positions = 0;
    /// About how many nodes to search for each move. Searched games make a file of labels, with
    /// each position's score and its game's result. With zero, the games are fast playouts without
    /// a search, and make a file of unlabelled positions.
    std::uint64_t nodes = 0;
    /// A PGN file of human games. If it is given, most self-play games begin with a part of one.
    std::optional<std::filesystem::path> games{};
    Seed seed{};
    int threads = 1;
};

/// Plays self-play games and appends their positions to a record file, until the file holds
/// the number asked for. No position is written twice, even when a stopped run is resumed.
void generate_positions(const SelfPlayOptions& options, const TaskControl& task);

} // namespace heatmate::tuning
