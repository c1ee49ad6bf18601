#pragma once

#include "app/library/job_activity.hpp"
#include "training/insights/drills.hpp"
#include "training/insights/insights.hpp"

#include <optional>

namespace heatmate::app {

/// Reviews my latest games, shows what they add up to, and opens the examples.
class InsightsScreen final : public JobActivity {
public:
    InsightsScreen(Context& context, const ToInsights& to);

private:
    void ask() override;
    void present(training::Insights insights, const std::vector<training::DrillEffect>& drills);
    std::vector<Option> drill_options();

    ToInsights plan_;
    training::Insights insights_;
    Page page_;
};

/// The lines `Overall:` and `Hurried:`; none without a game.
std::vector<Text> fixed_lines_of(const training::Insights& insights);

Page page_of(const training::Insights& insights, const std::vector<training::DrillEffect>& drills);

} // namespace heatmate::app
