#pragma once

#include "scene/panel.hpp"
#include "views/terminal/canvas.hpp"
#include "views/terminal/pictures.hpp"
#include "views/widgets/widget_layout.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::views {

/// One rendered frame of the full screen, with all that the next key or click needs to know of it.
struct ScreenFrame {
    struct ClickRegion {
        ScreenRect box;
        ClickTarget target;
    };

    /// A row that can have the keyboard's focus, and the left edge of its panel.
    struct PlacedStop {
        FocusStop stop;
        ScreenPoint place;
    };

    /// The part of a panel that scrolls, and the index of its first visible row.
    struct ScrollArea {
        std::string panel;
        ScreenRect box;
        int top = 0;
        /// Whether the panel has more rows than it shows.
        bool overflows = false;
        bool is_list = false;
    };

    Canvas canvas;
    /// The clickable regions. Where they overlap, the later one wins.
    std::vector<ClickRegion> hotspots{};
    std::vector<PlacedStop> stops{};
    /// The index of the stop that has the focus.
    std::optional<int> focus{};
    std::vector<ScrollArea> scroll_areas{};
    std::vector<PanelId> visible_panels{};
    /// The position of the terminal's text cursor.
    ScreenPoint caret{};
    std::vector<Picture> pictures{};

    std::optional<ClickTarget> target_at(ScreenPoint point) const;
    const FocusStop* focused_stop() const { return focus ? &stops[*focus].stop : nullptr; }
    /// Draws a row into a box that is one row high, and makes its links clickable.
    void add_row(const ScreenRect& box, const StyledRow& row);
    /// Gives a picture its cells. What is drawn there later covers it.
    void add_picture(Picture picture);
    /// Makes what has been drawn so far a mere backdrop, as it is behind a dialog.
    void deactivate();
};

/// The escape sequences that update the terminal from one canvas to another of the same size,
/// redrawing only what differs.
std::string changes_between(const Canvas& before, const Canvas& after, ColorDepth depth);

} // namespace heatmate::views
