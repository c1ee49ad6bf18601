#include "app/dialogs/studies.hpp"

#include "app/dialogs/paged_list.hpp"
#include "storage/stored_study.hpp"

namespace heatmate::app {

Expected<StudyOptions> resume_study_plan(const std::filesystem::path& study) {
    // Lock the file before reading it, so that another Heatmate cannot edit it in between.
    const std::shared_ptr<AutosaveFile> file = AutosaveFile::claim(study);
    if (!file)
        return Error{"that study is open already, in the Analyse tab or in another Heatmate"};
    auto picked = read_stored_study(study);
    if (!picked)
        return picked.error();
    if (holds_more_than_study(study))
        return StudyOptions{*std::move(picked), GameSource::of_file(study, {})};
    return StudyOptions{.picked = *std::move(picked), .file = file};
}

void ask_for_study(AppContext& context, const std::function<void(StudyOptions)>& on_study) {
    const std::vector<std::filesystem::path> files =
        game_files_in(context.config().folders.studies());
    if (files.empty())
        return context.say(
            "There is no study yet. What you add on the analysis board is kept here.");
    const auto open = [files, on_study](std::size_t index) -> std::optional<Error> {
        auto plan = resume_study_plan(files[index]);
        if (!plan)
            return plan.error();
        on_study(*std::move(plan));
        return std::nullopt;
    };
    PagedList{{"My studies", "Study, or back"},
              files.size(),
              [files](std::size_t index) {
                  const auto games = GameSource::of_file(files[index], {}).list(1, 1);
                  return games && !games->empty()
                             ? Text(games->front().caption, games->front().spoken)
                             : Text(caption_of_file(files[index]));
              },
              open}
        .show(context);
}

} // namespace heatmate::app
