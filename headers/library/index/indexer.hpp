#pragma once

#include "core/job_control.hpp"
#include "library/index/limits.hpp"
#include "library/index/volume.hpp"
#include "platform/files.hpp"

#include <cstdint>
#include <filesystem>
#include <span>

namespace heatmate::library {

/// The three folders that hold games. In the folder of played games, each file is one game with
/// Heatmate's own tags.
enum class GameFolder : std::uint8_t { played, studies, imported };

/// Indexes PGN files on all cores and writes the result as one index volume. Fails only if it is
/// cancelled or cannot write.
std::error_code write_volume(const platform::ByteSink& sink, GameFolder game_folder,
                             const std::filesystem::path& folder,
                             std::span<const platform::FileInfo> files, const IndexLimits& limits,
                             const JobControl& job_control);

} // namespace heatmate::library
