#pragma once

#include "library/index/limits.hpp"
#include "library/index/volume.hpp"
#include "platform/files.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <stop_token>

namespace heatmate::library {

/// The stop token and the progress callback of a long job, such as an import or indexing.
struct StopAndProgress {
    std::stop_token stop{};
    /// The progress callback. It receives the number of games done, and the percentage if that is
    /// known.
    std::function<void(std::int64_t, std::optional<int>)> on_progress = [](std::int64_t,
                                                                           std::optional<int>) {};
};

/// The three folders that hold games. In the folder of played games, each file is one game with
/// Heatmate's own tags.
enum class GameFolder : std::uint8_t { played, studies, imported };

/// Indexes PGN files on all cores and writes the result as one index volume. Fails only if it is
/// cancelled or cannot write.
std::error_code write_volume(const platform::ByteSink& sink, GameFolder game_folder,
                             const std::filesystem::path& folder,
                             std::span<const platform::FileInfo> files, const IndexLimits& limits,
                             const StopAndProgress& job_control);

} // namespace heatmate::library
