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

/// How a long job is followed and stopped.
struct JobControl {
    std::stop_token stop{};
    /// Told how many games are done, and the percentage if that is known.
    std::function<void(std::int64_t, std::optional<int>)> on_progress = [](std::int64_t,
                                                                           std::optional<int>) {};
};

/// The three folders that hold games. A file of the first is one game, with tags of Heatmate's own.
enum class GameFolder : std::uint8_t { played, studies, imported };

/// Reads PGN files into a volume, on all cores. It fails only if it is stopped or cannot write.
std::error_code write_volume(const platform::ByteSink& sink, GameFolder game_folder,
                             const std::filesystem::path& folder,
                             std::span<const platform::FileInfo> files, const IndexLimits& limits,
                             const JobControl& job_control);

} // namespace heatmate::library
