#pragma once

#include "core/expected.hpp"

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace heatmate {

/// One thing that the player did. Its kind says what the words mean; none has a space in it.
struct ProgressEntry {
    std::string kind;
    std::chrono::sys_seconds time{};
    std::vector<std::string> words{};

    bool operator==(const ProgressEntry&) const = default;
};

/// The oldest first, without any line that is damaged. A missing file has none, and one of a later
/// format is refused.
Expected<std::vector<ProgressEntry>> read_progress(const std::filesystem::path& file);

/// One line of the log; none if it is damaged.
std::optional<ProgressEntry> parse_progress_line(std::string_view line);

/// Adds a line in one write, so that two copies of the program lose nothing of each other's.
std::optional<Error> append_progress(const std::filesystem::path& file, const ProgressEntry& entry);

} // namespace heatmate
