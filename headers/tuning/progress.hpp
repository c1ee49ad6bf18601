#pragma once

#include "core/time.hpp"
#include "tuning/task.hpp"

#include <cstdint>
#include <string>

namespace heatmate::tuning {

/// Tells now and then how far a long job over positions has come, and how long the rest will take.
class Progress {
public:
    Progress(const Task& task, std::int64_t done, std::int64_t total)
        : task_(task), done_before_(done), total_(total) {}

    void reach(std::int64_t done);

private:
    const Task& task_;
    std::int64_t done_before_;
    std::int64_t total_;
    Instant started_ = steady_now();
    Instant last_told_ = started_;
};

} // namespace heatmate::tuning
