#pragma once

#include "tuning/task_control.hpp"

#include <filesystem>
#include <ostream>
#include <string>
#include <vector>

namespace heatmate::tuning {

/// The settings of `tuning fit`, which tunes the weights of the hand-crafted evaluation.
struct WeightFittingOptions {
    std::vector<std::filesystem::path> labels;
    /// The C++ header of weights to write. If the header exists, tuning starts from its weights,
    /// and otherwise from the compiled ones.
    std::filesystem::path header;
    /// The command line, which is noted in the header so that the run can be repeated.
    std::string command;
    int epochs = 0;
    /// The share of the game's result in the training target, from 0 to 1. The rest of the target
    /// is the position's score, and all of it where the result is unknown.
    float result_share = 0;
    int threads = 1;
};

/// Texel tuning: fits all weights of the hand-crafted evaluation with Adam, minimising the squared
/// error of the expected game result. Writes the header and prints the errors after each epoch. A
/// damaged record is reported with its file and number, and skipped.
void fit_weights(const WeightFittingOptions& options, std::ostream& out, const TaskControl& task);

} // namespace heatmate::tuning
