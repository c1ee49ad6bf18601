#pragma once

#include "app/shared/game_view.hpp"

namespace heatmate::app {

/// The panel that shows which moves people of the user's rating are likely to play in the
/// displayed position.
class HumanMovesPanel {
public:
    explicit HumanMovesPanel(GameView& view) : view_(view), job_(view.context.mailbox()) {}

    /// Asks the model of human moves, if the panel is shown and the position is new.
    void tick();
    Panel panel() const;

private:
    GameView& view_;
    std::optional<PositionKey> asked_;
    std::optional<Rating> rating_;
    Menu moves_;
    Job job_;
};

} // namespace heatmate::app
