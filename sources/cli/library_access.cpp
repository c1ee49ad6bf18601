#include "cli/library_access.hpp"

#include "cli/files.hpp"
#include "core/text.hpp"

#include <utility>

namespace heatmate::cli {

library::Watch watch_on(ProgressLine& progress, const std::string& job, std::stop_token stop) {
    return {std::move(stop), [&progress, job](std::int64_t games, std::optional<int> percent) {
                if (games > 0)
                    progress.show(job + ": " + counted(games, "game") +
                                  (percent ? ", " + std::to_string(*percent) + "%" : ""));
            }};
}

library::Library open_library(platform::Console& console, const Settings& settings,
                              std::initializer_list<library::Shelf> shelves) {
    ProgressLine progress(console, settings.style);
    library::Library games(Folders::from(console.environment), watch_on(progress, "Indexing"),
                           shelves);
    progress.clear();
    for (const std::string& complaint : games.complaints())
        report(console, complaint);
    return games;
}

} // namespace heatmate::cli
