#include "app/progress/insights_work.hpp"

namespace heatmate::app {

namespace {

using training::GameSelection;

training::TrainingLog training_log_for(const InsightsWork& work) {
    const bool is_guest = work.archive.player == training::ArchiveConfig::Player::guest;
    auto log = training::TrainingLog::open(is_guest ? "" : work.archive.folders.progress(),
                                           work.wall_clock);
    if (!log)
        work.on_error(log.error());
    return log ? *std::move(log) : *training::TrainingLog::open("", work.wall_clock);
}

InsightsPage page_of(const InsightsWork& work, const training::Archive& archive,
                     const training::TrainingLog& training_log,
                     std::vector<training::Habit> habits) {
    const GameSelection selection = selection_for(archive, work.filter);
    const GameSelection history = history_for(archive, work.filter);
    InsightsPage page{insights_into(
        selection, history, work.history == InsightsWork::History::selection ? selection : history,
        training_log)};
    page.insights.habits = std::move(habits);
    page.items = work_items_of(page.insights);
    if (page.insights.totals.games() > 0)
        page.charts = charts_of(page.insights, training_log);
    page.unreviewed = count_unreviewed(archive.games());
    return page;
}

} // namespace

std::optional<InsightsPage> InsightsWork::run(Reviews reviews,
                                              const JobControl& job_control) const {
    constexpr std::int64_t games_between_pages = 10;
    training::Archive games(archive, job_control.stop);
    training::TrainingLog training_log = training_log_for(*this);
    const GameSelection selection = selection_for(games, filter);
    if (const auto count = count_unreviewed(selection); count > 0 && reviews == Reviews::wanted) {
        on_reviews_begin(count);
        const auto on_progress = [&](std::int64_t done, std::optional<int> percent) {
            job_control.on_progress(done, percent);
            if (done % games_between_pages == 0 && history == History::all_reviewed)
                on_partial_page(page_of(*this, games, training_log, {}));
        };
        if (const auto error = games.review(selection, {job_control.stop, on_progress}))
            on_error(*error);
    }
    std::vector<training::Habit> habits =
        habits_in(reviewed_among(selection), archive, job_control.stop);
    if (job_control.stop.stop_requested())
        return std::nullopt;
    InsightsPage page = page_of(*this, games, training_log, std::move(habits));
    if (archive.player == training::ArchiveConfig::Player::user)
        if (const auto error = make_cards(page.insights, selection, archive, training_log))
            on_error(*error);
    return page;
}

} // namespace heatmate::app
