#pragma once

#include <functional>
#include <string>

namespace heatmate::tuning {

/// How a long job shows its progress and learns that it should stop. Safe in any thread.
struct Task {
    std::function<void(const std::string&)> report;
    std::function<bool()> is_cancelled;
};

} // namespace heatmate::tuning
