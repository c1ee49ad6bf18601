#include "tuning/progress.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <cmath>

namespace heatmate::tuning {

void ProgressReporter::update(std::int64_t done) {
    constexpr std::chrono::seconds pause{10};
    const Instant now = steady_now();
    if (now - last_report_ < pause || done == done_before_)
        return;
    last_report_ = now;
    const double per_second =
        static_cast<double>(done - done_before_) / in_seconds(time_between(started_, now));
    const double minutes_left = std::max(static_cast<double>(total_ - done) / per_second / 60, 0.0);
    task_.report(std::to_string(done) + " of " + counted(total_, "position") + ", " +
                 with_decimals(per_second, 0) + " a second, " +
                 counted(std::lround(std::ceil(minutes_left)), "minute") + " left");
}

} // namespace heatmate::tuning
