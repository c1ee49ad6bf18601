#include "core/time.hpp"

#include <array>
#include <ctime>
#include <mutex>

namespace heatmate {

std::string local_time_text(std::chrono::system_clock::time_point time, const char* format) {
    const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
    std::array<char, 64> text{};
    // std::localtime has one buffer for all threads.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    return {text.data(), std::strftime(text.data(), text.size(), format, std::localtime(&seconds))};
}

} // namespace heatmate
