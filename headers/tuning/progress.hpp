#pragma once

#include "core/time.hpp"
#include "tuning/task_control.hpp"

#include <cstdint>
#include <string>

namespace heatmate::tuning {

/// Reports, at most every ten seconds, how many positions a long job has done and how long the rest
/// will take.
class ProgressReporter {
public:
    ProgressReporter(const TaskControl& task, std::int64_t done, std::int64_t total)
        : task_(task), done_before_(done), total_(total) {}

    void update(std::int64_t done);

private:
    const TaskControl& task_;
    std::int64_t done_before_;
    std::int64_t total_;
    Instant started_ = steady_now();
    Instant last_report_ = started_;
};

} // namespace heatmate::tuning
