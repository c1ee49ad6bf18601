#pragma once

#include <chrono>
#include <functional>
#include <string>

namespace heatmate {

using Milliseconds = std::chrono::milliseconds;
using Instant = std::chrono::steady_clock::time_point;

/// A function that returns the current time: the steady clock in the program, a fake clock in
/// tests.
using TimeSource = std::function<Instant()>;

inline Instant steady_now() {
    return std::chrono::steady_clock::now();
}

inline Milliseconds time_between(Instant earlier, Instant later) {
    return std::chrono::round<Milliseconds>(later - earlier);
}

inline double in_seconds(Milliseconds time) {
    return std::chrono::duration<double>(time).count();
}

inline Milliseconds from_seconds(double seconds) {
    return std::chrono::round<Milliseconds>(std::chrono::duration<double>(seconds));
}

/// Formats a point in time as local time, with a `std::strftime` format.
std::string local_time_text(std::chrono::system_clock::time_point time, const char* format);

} // namespace heatmate
