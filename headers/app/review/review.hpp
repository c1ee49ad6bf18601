#pragma once

#include "app/shared/overlay_activity.hpp"
#include "app/shared/review_report.hpp"

#include <vector>

namespace heatmate::app {

/// The game review screen. It shows the turning points of a reviewed game one at a time, and then
/// explains how the game was lost.
class ReviewActivity final : public OverlayActivity {
public:
    explicit ReviewActivity(GameView& view)
        : OverlayActivity(view), plies_(turning_points_of(*view.review(), view.learner)) {}

    const Commands& commands() const override;
    std::optional<Question> question() const override;
    void handle(const Intent& intent) override;

private:
    void show_next();
    void add_the_rest();

    std::vector<std::size_t> plies_;
    std::size_t shown_ = 0;
};

} // namespace heatmate::app
