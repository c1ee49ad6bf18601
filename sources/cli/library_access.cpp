#include "cli/library_access.hpp"

#include "cli/files.hpp"
#include "core/text.hpp"
#include "storage/player_rating.hpp"
#include "storage/settings_file.hpp"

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

void remember_me(const std::vector<std::string>& names, Settings& settings,
                 platform::Console& console) {
    const SettingField& field = *find_setting("me");
    field.write(settings, field.read(settings) + ";" + join(names, ";"));
    if (const auto error = store_setting(DataPaths::from(console.environment).settings_file,
                                         field.key, field.read(settings)))
        throw CommandFailure(ExitStatus::failed, error->message);
    console.out << "In imported games you are " << listed(settings.me) << ".\n";
}

Rating strength_of_user(library::Library& games, const Settings& settings,
                        const platform::Console& console) {
    const auto progress = read_progress(DataPaths::from(console.environment).progress());
    return strength_from(progress ? rating_from(*progress, std::chrono::system_clock::now())
                                  : std::nullopt,
                         games.my_latest_rating(settings.me))
        .value_or(average_rating);
}

} // namespace heatmate::cli
