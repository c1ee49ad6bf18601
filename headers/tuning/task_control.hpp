#pragma once

#include <functional>
#include <string>

namespace heatmate::tuning {

/// The callbacks through which a long job reports its progress and learns that it should stop. Any
/// thread may call them.
struct TaskControl {
    std::function<void(const std::string&)> report;
    std::function<bool()> is_cancelled;
};

} // namespace heatmate::tuning
