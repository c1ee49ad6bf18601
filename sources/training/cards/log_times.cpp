#include "training/cards/log_times.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace heatmate::training {
namespace {

/// A clock that has lost its battery says 1970, 2000 or 2001.
constexpr Timestamp earliest_time = std::chrono::sys_days(std::chrono::year(2005) / 1 / 1);

/// The indices of a longest non-decreasing subsequence of plausible times, by patience sorting. It
/// works from the end, so that of two equally long ones the later times win.
std::vector<std::size_t> trusted_lines(std::span<const ProgressEntry> log, Timestamp now) {
    std::vector<std::size_t> first_of_length;
    std::vector<std::optional<std::size_t>> next(log.size());
    for (std::size_t line = log.size(); line-- > 0;) {
        if (log[line].time < earliest_time || log[line].time > now)
            continue;
        const auto run =
            std::ranges::upper_bound(first_of_length, log[line].time, std::greater(),
                                     [&](std::size_t other) { return log[other].time; });
        if (run != first_of_length.begin())
            next[line] = run[-1];
        run == first_of_length.end() ? first_of_length.push_back(line) : void(*run = line);
    }
    std::vector<std::size_t> lines;
    for (auto line = first_of_length.empty() ? std::nullopt : std::optional(first_of_length.back());
         line; line = next[*line])
        lines.push_back(*line);
    return lines;
}

} // namespace

TimestampStability repair_times(std::span<ProgressEntry> log, Timestamp now) {
    const std::vector<std::size_t> trusted = trusted_lines(log, now);
    TimestampStability times = TimestampStability::settled;
    auto next = trusted.begin();
    for (std::size_t line = 0; line < log.size(); ++line) {
        if (next != trusted.end() && *next == line) {
            ++next;
            continue;
        }
        Timestamp& time = log[line].time;
        const bool is_after_all = next == trusted.end();
        if (time > now || (is_after_all && line == 0))
            times = TimestampStability::follow_clock;
        const Timestamp latest = is_after_all ? now : log[*next].time;
        time = std::clamp(time, line == 0 ? latest : log[line - 1].time, latest);
    }
    return times;
}

} // namespace heatmate::training
