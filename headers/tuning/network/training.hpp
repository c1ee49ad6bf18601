#pragma once

#include "core/random.hpp"
#include "tuning/task_control.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <ostream>
#include <vector>

namespace heatmate::tuning {

/// The largest hidden layer that the NNUE trainer accepts, in neurons.
inline constexpr int max_network_width = 4096;

/// The settings of `tuning train`, which trains the NNUE.
struct NetworkTrainingOptions {
    std::vector<std::filesystem::path> labels;
    std::filesystem::path network;
    /// An NNUE file to continue training from. Its hidden layer must be no wider than the new one.
    std::optional<std::filesystem::path> start;
    std::int64_t most_positions = 0;
    int width = 0;
    int epochs = 0;
    int batch = 0;
    /// The peak learning rate: about how far one step moves a weight, at most.
    float rate = 0;
    Seed seed{};
    int threads = 1;
};

/// Trains the NNUE, writing the network file and printing its errors after each epoch. Until
/// training ends, a checkpoint is kept beside the file, from which a run with the same options
/// resumes as if it had never stopped.
void train_network(const NetworkTrainingOptions& options, std::ostream& out,
                   const TaskControl& task);

} // namespace heatmate::tuning
