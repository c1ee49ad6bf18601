#pragma once

#include "app/shared/activity.hpp"
#include "app/shared/game_view.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace heatmate::app {

/// Steps through the lines behind what the coach said last, on a board of its own. For a script it
/// shows them all at once.
class LineViewer final : public Activity {
public:
    /// The coach must have an exhibit.
    explicit LineViewer(GameView& view);

    std::optional<Question> question() const override;
    void handle(const Intent& intent) override;
    Scene scene() const override { return {.board_state = board_state_}; }

private:
    struct Step {
        std::size_t exhibit;
        std::size_t plies;
    };

    void show_step();
    void leave();

    GameView& view_;
    std::vector<CoachLine> exhibits_;
    std::vector<Step> steps_;
    std::size_t shown_ = 0;
    BoardState board_state_;
};

} // namespace heatmate::app
