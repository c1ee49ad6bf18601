#pragma once

#include "tuning/network/teacher.hpp"
#include "tuning/task_control.hpp"

#include <filesystem>

namespace heatmate::tuning {

/// The settings of `tuning label`, which has a teacher engine score positions for NNUE training.
struct LabellingOptions {
    std::filesystem::path positions;
    std::filesystem::path labels;
    TeacherOptions teacher;
    /// The factor, in percent, that converts the teacher engine's centipawns to Heatmate's scale.
    int percent = 100;
    int threads = 1;
};

/// Has the teacher engine score each position, and writes the scored positions to the label file in
/// their original order. A stopped run resumes where it ended.
void label_positions(const LabellingOptions& options, const TaskControl& task);

} // namespace heatmate::tuning
