#pragma once

#include "storage/progress_log.hpp"
#include "training/cards/card_memory.hpp"

#include <span>

namespace heatmate::training {

/// Whether a log's repaired timestamps are final, or depend on the current time and so may differ
/// at the next reading.
enum class TimestampStability : std::uint8_t { settled, follow_clock };

/// Repairs the timestamps of log entries that were written while the computer's clock was wrong.
/// The longest subsequence of plausible, ordered timestamps is trusted. Each other entry is clamped
/// between its trusted neighbours, or to `now`.
TimestampStability repair_times(std::span<ProgressEntry> log, Timestamp now);

} // namespace heatmate::training
