#pragma once

#include "app/shared/game_view.hpp"
#include "engine/tablebases.hpp"

namespace heatmate::app {

/// The exact result of each move in the displayed position, where the tablebases have it.
class TablebasePanel {
public:
    explicit TablebasePanel(GameView& view) : view_(view), job_(view.context.mailbox()) {}

    /// Looks the position up, if it is new.
    void tick();
    /// There is a panel only while the position has few enough pieces.
    std::optional<Panel> panel() const;

    /// The command `tablebase`: shows the panel, or tells what it holds.
    void ask();
    bool is_asked() const { return is_asked_; }

private:
    void look_up();
    void tell() const;

    GameView& view_;
    /// The position that was last looked up, and in which tablebases.
    std::optional<PositionSetup> position_;
    std::shared_ptr<const engine::Tablebases> tablebases_;
    std::optional<engine::TablebaseEntry> entry_;
    bool is_asked_ = false;
    Job job_;
};

} // namespace heatmate::app
