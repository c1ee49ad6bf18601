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

/// Adds names to those that are the user's in imported games, and says so.
void remember_me(const std::vector<std::string>& names, Settings& settings,
                 platform::Console& console);

/// The rating that the user plays at, or an average player's if it is unknown.
Rating strength_of_user(library::Library& games, const Settings& settings,
                        const platform::Console& console);

} // namespace heatmate::cli
