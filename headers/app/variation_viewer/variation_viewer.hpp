#pragma once

#include "app/shared/activity.hpp"
#include "app/shared/game_view.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace heatmate::app {

/// Lets the user step through the variations behind the coach's last explanation, on a separate
/// board. When nobody is watching, as in a script, it prints all steps at once.
class VariationViewer final : public Activity {
public:
    /// Opens the viewer. The view's `CoachState` must hold at least one variation to show.
    explicit VariationViewer(GameView& view);

    std::optional<Question> question() const override;
    void handle(const Intent& intent) override;
    const Commands& commands() const override;
    Scene scene() const override;

private:
    /// One position to show: the index of a coach's line, and how many of its plies are played.
    struct ViewerStep {
        std::size_t coach_line;
        std::size_t plies;
    };

    void step(int direction);
    void show_step();
    Text caption() const;
    Text note() const;
    void leave();

    GameView& view_;
    std::vector<CoachVariation> coach_lines_;
    std::vector<ViewerStep> steps_;
    std::size_t shown_ = 0;
    BoardState board_state_;
};

} // namespace heatmate::app
