#pragma once

#include "cli/long_job.hpp"
#include "library/library.hpp"
#include "platform/console.hpp"
#include "storage/settings.hpp"

#include <string>

namespace heatmate::cli {

/// Makes a `JobControl` that shows a job's progress as "Indexing: 1200 games, 40%".
JobControl job_control_for(ProgressLine& progress, const std::string& job,
                           std::stop_token stop = {});

/// Opens the game library, updating its index and reporting any damaged files.
library::Library
open_library(platform::Console& console, const Settings& settings,
             std::initializer_list<library::GameFolder> game_folders = library::all_game_folders);

} // namespace heatmate::cli
