#pragma once

#include "tuning/sample.hpp"
#include "tuning/task.hpp"

#include <cstdint>
#include <filesystem>
#include <vector>

namespace heatmate::tuning {

/// One weight that counts in a position, and how often.
struct Count {
    std::uint16_t weight;
    std::int16_t times;
};

/// A sample as the tuner needs it: its value is a sum over its counts, tapered and scaled.
struct Example {
    std::vector<Count> counts;
    float middlegame_share = 0;
    float endgame_share = 0;
    float score = 0;
    /// From 0 for Black's win to 1 for White's.
    float result = 0;
};

struct Dataset {
    std::vector<Example> training;
    /// Never trained on. If its error rises while the other falls, the weights are overfitted.
    std::vector<Example> held_out;
};

/// Reads files of samples. A damaged line is reported, with its file and number, and left out.
/// Throws if a file cannot be read.
Dataset load_dataset(const std::vector<std::filesystem::path>& files, int threads,
                     const Task& task);

} // namespace heatmate::tuning
