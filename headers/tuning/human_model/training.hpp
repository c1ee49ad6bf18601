#pragma once

#include "core/random.hpp"
#include "tuning/task_control.hpp"

#include <filesystem>
#include <ostream>
#include <vector>

namespace heatmate::tuning {

/// The settings of `tuning people`, which trains the human move model.
struct HumanModelTrainingOptions {
    std::vector<std::filesystem::path> games;
    std::filesystem::path model;
    int epochs = 0;
    Seed seed{};
    int threads = 1;
};

/// Trains the human move model, holding out every tenth game. After each epoch, writes the model
/// and prints its accuracy and loss on the held-out rapid games.
void train_human_model(const HumanModelTrainingOptions& options, std::ostream& out,
                       const TaskControl& task);

} // namespace heatmate::tuning
