#pragma once

#include "core/random.hpp"
#include "tuning/task.hpp"

#include <cstdint>
#include <filesystem>

namespace heatmate::tuning {

struct GeneratorPlan {
    std::filesystem::path file;
    std::int64_t positions = 0;
    std::uint64_t nodes = 0;
    Seed seed{};
    int threads = 1;
};

/// Adds self-play samples to a file, a whole game at a time, until it holds as many as planned.
/// Run again, it goes on with other games. Throws if the file cannot be written.
void generate(const GeneratorPlan& plan, const Task& task);

} // namespace heatmate::tuning
