#pragma once

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace heatmate {

/// As many threads as the machine runs at once.
inline int core_count() {
    return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

/// Calls `work` with each number below `threads`, all at once, and waits. What one of them throws
/// is thrown again here.
template <typename Work>
void in_parallel(int threads, const Work& work) {
    std::vector<std::future<void>> others;
    for (int thread = 1; thread < threads; ++thread)
        others.push_back(std::async(std::launch::async | std::launch::deferred,
                                    [&work, thread] { work(thread); }));
    work(0);
    for (std::future<void>& other : others)
        other.get();
}

} // namespace heatmate
