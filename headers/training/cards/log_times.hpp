#pragma once

#include "storage/progress_log.hpp"
#include "training/cards/card_memory.hpp"

#include <span>

namespace heatmate::training {

/// Whether the times of a log stay as they are from now on, or follow the clock.
enum class LogTimes : std::uint8_t { settled, follow_clock };

/// Mends the times of lines that were written while the computer's clock was wrong. The most lines
/// whose times are in order and possible are believed. Any other is moved to the nearer of the
/// believed lines around it, or to now.
LogTimes repair_times(std::span<ProgressEntry> log, Timestamp now);

} // namespace heatmate::training
