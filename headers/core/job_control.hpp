#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

namespace heatmate {

/// How a long job, such as an import or a game review, is stopped and reports its progress.
struct JobControl {
    std::stop_token stop{};
    /// Receives the number of items that are done, and the percentage if that is known. Only one
    /// thread calls it at a time.
    std::function<void(std::int64_t, std::optional<int>)> on_progress = [](std::int64_t,
                                                                           std::optional<int>) {};
};

} // namespace heatmate
