#pragma once

#include "core/random.hpp"
#include "tuning/task.hpp"

#include <filesystem>
#include <ostream>
#include <vector>

namespace heatmate::tuning {

struct PeoplePlan {
    std::vector<std::filesystem::path> games;
    std::filesystem::path model;
    int epochs = 0;
    Seed seed{};
    int threads = 1;
};

/// Trains the model of people on all games but each tenth. After each epoch it writes the model,
/// and tells how it fares on the rapid games among those tenths.
void train_people(const PeoplePlan& plan, std::ostream& out, const Task& task);

} // namespace heatmate::tuning
