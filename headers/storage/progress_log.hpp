#pragma once

#include "core/expected.hpp"

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace heatmate {

/// One line of the progress log, such as a rated game or an answer to an exercise. `kind`
/// determines what the `words` mean; no word contains a space.
struct ProgressEntry {
    std::string kind;
    std::chrono::sys_seconds time{};
    std::vector<std::string> words{};

    bool operator==(const ProgressEntry&) const = default;
};

/// Reads the progress log, oldest entry first, skipping damaged lines. A missing file gives no
/// entries, and a file in a newer format gives an error.
Expected<std::vector<ProgressEntry>> read_progress(const std::filesystem::path& file);

/// Parses one line of the progress log; none if the line is damaged.
std::optional<ProgressEntry> parse_progress_line(std::string_view line);

/// Appends an entry to the progress log in a single write, so that two running copies of the
/// program cannot lose each other's entries.
std::optional<Error> append_progress(const std::filesystem::path& file, const ProgressEntry& entry);

} // namespace heatmate
