#pragma once

#include "tuning/network/teacher.hpp"
#include "tuning/task.hpp"

#include <filesystem>

namespace heatmate::tuning {

struct LabellingPlan {
    std::filesystem::path positions;
    std::filesystem::path labels;
    TeacherPlan teacher;
    /// What a hundred of the teacher's centipawns are in ours.
    int percent = 100;
    int threads = 1;
};

/// Copies the positions, in their order, into the file of labels with the teacher's scores. Run
/// again, it goes on where it stopped.
void label_positions(const LabellingPlan& plan, const Task& task);

} // namespace heatmate::tuning
