#pragma once

#include "views/fullscreen/frame.hpp"
#include "views/fullscreen/screen_state.hpp"

#include <algorithm>
#include <vector>

namespace heatmate::views {

/// A panel whose widgets are laid out for a width, so that its height is known before it is drawn.
/// The panel must outlive it.
struct MeasuredPanel {
    const Panel* panel;
    WidgetLayout content;
    /// The panels that share this one's border and take turns in it, itself among them.
    std::vector<const Panel*> siblings{};
    /// Whether the arrow keys move among the panel's rows.
    bool takes_focus = true;

    int border_rows() const { return panel->title.empty() ? 0 : 2; }
    /// A panel with a border keeps a row while it is empty, so that its title stays in sight.
    int wanted_height() const {
        return std::max(content.height(), border_rows() / 2) + border_rows();
    }
};

/// Lays a panel out for a box of `width` columns, with the latest messages if it takes them.
MeasuredPanel measure(const Panel& panel, const ScreenState& state, int width,
                      std::optional<int> graph_height = std::nullopt);

/// Draws a panel with its border. What does not fit can be scrolled to.
void draw_panel(ScreenFrame& frame, const ScreenState& state, const MeasuredPanel& measured,
                const ScreenRect& box);

/// Draws panels one under another, and shares out the rows of `box` among them.
void draw_stack(ScreenFrame& frame, const ScreenState& state,
                const std::vector<MeasuredPanel>& panels, ScreenRect box);

} // namespace heatmate::views
