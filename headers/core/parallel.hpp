#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <thread>
#include <utility>
#include <vector>

namespace heatmate {

/// The number of hardware threads of this machine; at least 1.
inline int core_count() {
    return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

/// Calls `work(0)` to `work(threads - 1)` in parallel, and waits for all of them. An exception from
/// any call is rethrown here.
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

/// Calls `work(0)` to `work(count - 1)`, shared out among all cores.
template <typename Work>
void for_each_in_parallel(std::size_t count, const Work& work) {
    std::atomic<std::size_t> next = 0;
    if (count > 0)
        in_parallel(static_cast<int>(std::min<std::size_t>(core_count(), count)),
                    [&](int /*thread*/) {
                        for (std::size_t index = next++; index < count; index = next++)
                            work(index);
                    });
}

/// Applies `work` in parallel to the items of a stream of batches, and passes the results to `take`
/// in the original order. Only the calling thread runs `next_batch` and `take`, which it does while
/// the other threads work.
template <typename NextBatch, typename Work, typename Take>
void in_batches(const NextBatch& next_batch, const Work& work, const Take& take) {
    constexpr int most_useful_threads = 8;
    auto batch = next_batch();
    std::vector<decltype(work(batch.front()))> done;
    while (!batch.empty() || !done.empty()) {
        auto items = std::exchange(batch, {});
        auto earlier = std::exchange(done, decltype(done)(items.size()));
        std::atomic<std::size_t> next = 0;
        const int threads =
            std::min({core_count(), most_useful_threads, static_cast<int>(items.size())});
        in_parallel(threads, [&](int thread) {
            if (thread == 0) {
                for (auto& result : earlier)
                    take(std::move(result));
                batch = next_batch();
            }
            for (std::size_t index = next++; index < items.size(); index = next++)
                done[index] = work(items[index]);
        });
    }
}

} // namespace heatmate
