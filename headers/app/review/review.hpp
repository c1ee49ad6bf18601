#pragma once

#include "app/shared/overlay_activity.hpp"
#include "app/shared/review_report.hpp"

#include <vector>

namespace heatmate::app {

/// Shows the turning points of a reviewed game, one at a time, and then tells the game's story.
class Review final : public OverlayActivity {
public:
    explicit Review(GameView& view)
        : OverlayActivity(view), plies_(tour_of(*view.review(), view.pupil)) {}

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
