#include "platform/thread_priority.hpp"

#include <unistd.h>

namespace heatmate::platform {

void lower_thread_priority() {
#ifdef __linux__
    constexpr int niceness = 10;
    // If it fails, the thread merely keeps its priority.
    [[maybe_unused]] const int result = ::nice(niceness);
#endif
}

} // namespace heatmate::platform
