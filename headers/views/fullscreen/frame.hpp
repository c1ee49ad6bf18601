#pragma once

#include "core/square.hpp"
#include "scene/intent.hpp"
#include "views/terminal/canvas.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace heatmate::views {

/// The "?" button, which shows the keyboard shortcuts. The view handles it without the session.
struct ShortcutsButton {
    bool operator==(const ShortcutsButton&) const = default;
};

/// A piece in the position editor's palette. It is selected as soon as the mouse button goes down,
/// so that it can be dragged onto the board.
struct DraggableTool {
    Intent intent;
    bool operator==(const DraggableTool&) const = default;
};

/// What a mouse click can hit: a square, a button or link, the shortcuts button, or a palette
/// piece.
using ClickTarget = std::variant<Square, Intent, ShortcutsButton, DraggableTool>;

/// One rendered frame of the full screen, with its clickable regions.
struct ScreenFrame {
    struct ClickRegion {
        ScreenRect box;
        ClickTarget target;
    };

    Canvas canvas;
    /// The clickable regions. Where they overlap, the later one wins.
    std::vector<ClickRegion> hotspots{};
    /// The position of the terminal's text cursor.
    ScreenPoint caret{};
    /// How many rows the open page of text can be scrolled.
    int most_scroll = 0;
    /// The area of the panel that the mouse wheel scrolls, and the index of its first visible row.
    ScreenRect scrolling_panel{};
    int panel_top = 0;

    std::optional<ClickTarget> target_at(ScreenPoint point) const;
    /// Writes clickable text, and returns the point after it.
    ScreenPoint write_link(ScreenPoint point, std::string_view text, const ClickTarget& target,
                           const TextStyle& text_style = {});
};

/// The escape sequences that update the terminal from one canvas to another of the same size,
/// redrawing only what differs.
std::string changes_between(const Canvas& before, const Canvas& after, ColorDepth depth);

std::string move_caret_to(ScreenPoint point);

} // namespace heatmate::views
