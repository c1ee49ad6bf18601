#pragma once

#include "core/random.hpp"
#include "tuning/task.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <ostream>
#include <vector>

namespace heatmate::tuning {

inline constexpr int widest_network = 4096;

struct TrainingPlan {
    std::vector<std::filesystem::path> labels;
    std::filesystem::path network;
    /// A network to go on from, no wider than the new one.
    std::optional<std::filesystem::path> start;
    std::int64_t most_positions = 0;
    int width = 0;
    int epochs = 0;
    int batch = 0;
    /// About how far a step moves a weight, at most.
    float rate = 0;
    Seed seed{};
    int threads = 1;
};

/// Trains a network, writing it and its errors after each epoch. Until the last it keeps a
/// checkpoint beside the network, from which the same plan goes on as if it had never stopped.
void train_network(const TrainingPlan& plan, std::ostream& out, const Task& task);

} // namespace heatmate::tuning
