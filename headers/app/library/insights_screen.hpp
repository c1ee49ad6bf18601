#pragma once

#include "app/library/job_activity.hpp"
#include "training/insights/drills.hpp"
#include "training/insights/insights.hpp"

#include <optional>

namespace heatmate::app {

/// The insights screen: it reviews the user's latest games, shows their recurring mistakes, and
/// opens examples on the board.
class InsightsScreen final : public JobActivity {
public:
    InsightsScreen(AppContext& context, const OpenInsights& to);

private:
    void ask() override;
    void present(training::Insights insights, const std::vector<training::DrillEffect>& drills);
    std::vector<DialogOption> drill_options();

    OpenInsights plan_;
    training::Insights insights_;
    TextPage page_;
};

/// The insights' machine-readable summary lines, `Overall:` and `Hurried:`. Empty if no game was
/// reviewed.
std::vector<Text> script_lines_of(const training::Insights& insights);

TextPage page_of(const training::Insights& insights,
                 const std::vector<training::DrillEffect>& drills);

} // namespace heatmate::app
