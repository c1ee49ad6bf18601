#include "cli/library_access.hpp"

#include "cli/files.hpp"
#include "core/text.hpp"

#include <utility>

namespace heatmate::cli {

JobControl job_control_for(ProgressLine& progress, const std::string& job, std::stop_token stop) {
    return {std::move(stop), [&progress, job](std::int64_t games, std::optional<int> percent) {
                if (games > 0)
                    progress.show(job + ": " + counted(games, "game") +
                                  (percent ? ", " + std::to_string(*percent) + "%" : ""));
            }};
}

library::Library open_library(platform::Console& console, const Settings& settings,
                              std::initializer_list<library::GameFolder> game_folders) {
    ProgressLine progress(console, settings.style);
    library::Library games(DataPaths::from(console.environment),
                           job_control_for(progress, "Indexing"), game_folders);
    progress.clear();
    for (const std::string& complaint : games.complaints())
        report(console, complaint);
    return games;
}

} // namespace heatmate::cli
