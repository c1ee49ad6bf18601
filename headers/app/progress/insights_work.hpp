#pragma once

#include "app/progress/insights_page.hpp"

namespace heatmate::app {

/// All that the Progress tab shows at one moment.
struct InsightsPage {
    training::Insights insights{};
    std::vector<WorkItem> items{};
    std::vector<Widget> charts{};
    /// The games of the whole archive that are not yet reviewed.
    std::ptrdiff_t unreviewed = 0;
};

/// The work behind the Progress tab. It runs on a job's thread.
struct InsightsWork {
    /// Whether the games of the filter are reviewed first, or only those that have been are used.
    enum class Reviews : std::uint8_t { wanted, as_they_are };
    /// Whether the charts cover all reviewed games, or only the filter's. A script's page must not
    /// depend on what happens to be in the cache.
    enum class History : std::uint8_t { all_reviewed, selection };

    training::ArchiveConfig archive;
    training::WallClock wall_clock;
    training::GameFilter filter;
    History history = History::selection;

    /// Each of these is called on the job's thread.
    std::function<void(std::ptrdiff_t games)> on_reviews_begin;
    std::function<void(InsightsPage)> on_partial_page;
    std::function<void(const Error&)> on_error;

    /// Makes the page and the training cards. Returns nothing if it was stopped.
    std::optional<InsightsPage> run(Reviews reviews, const JobControl& job_control) const;
};

} // namespace heatmate::app
