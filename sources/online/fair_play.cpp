#include "online/fair_play.hpp"

#include <algorithm>
#include <random>

namespace heatmate::online {

namespace {

std::filesystem::path marks_folder(const DataPaths& folders) {
    return folders.online() / "running";
}

} // namespace

/// Two copies may have the same game open, so each mark has a name of its own.
RunningGameMark::RunningGameMark(const DataPaths& folders, const std::string& game_id) {
    if (folders.online().empty())
        return;
    platform::make_private_folder(marks_folder(folders));
    file_.emplace(marks_folder(folders) / (game_id + "-" + std::to_string(std::random_device()())))
        .create("");
}

RunningGameMark::~RunningGameMark() {
    if (std::error_code ignored; file_)
        std::filesystem::remove(file_->path(), ignored);
}

/// The mark of a copy that was killed is removed.
bool is_game_running(const DataPaths& folders) {
    return !folders.online().empty() &&
           std::ranges::any_of(
               platform::files_in(marks_folder(folders)), [&](const platform::FileInfo& mark) {
                   const std::filesystem::path path = marks_folder(folders) / mark.name;
                   if (mark.name.starts_with(platform::DraftFile::prefix))
                       return false;
                   if (platform::is_held(path))
                       return true;
                   std::error_code ignored;
                   std::filesystem::remove(path, ignored);
                   return false;
               });
}

} // namespace heatmate::online
