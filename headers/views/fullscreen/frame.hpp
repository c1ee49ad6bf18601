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

/// The button that shows the keys, which is the view's own.
struct KeysButton {
    bool operator==(const KeysButton&) const = default;
};

/// It acts as soon as it is pressed, so that it can be dragged onto the board.
struct Tool {
    Intent intent;
    bool operator==(const Tool&) const = default;
};

/// What a click means.
using Target = std::variant<Square, Intent, KeysButton, Tool>;

/// One picture of the screen, and what its parts mean to the mouse.
struct Frame {
    struct Hotspot {
        Box box;
        Target target;
    };

    Canvas canvas;
    /// Later ones lie on top.
    std::vector<Hotspot> hotspots{};
    /// Where the terminal's own cursor stands.
    Point caret{};
    /// How far the page on show can be scrolled.
    int most_scroll = 0;
    /// The panel that the wheel scrolls, and the first of its rows that is shown.
    Box scrolling_panel{};
    int panel_top = 0;

    std::optional<Target> target_at(Point point) const;
    /// Writes text that can be clicked, and returns the point after it.
    Point write_link(Point point, std::string_view text, const Target& target, const Ink& ink = {});
};

/// The escape sequences that turn one canvas on the terminal into another of the same size.
std::string changes_between(const Canvas& before, const Canvas& after, ColorDepth depth);

std::string move_caret_to(Point point);

} // namespace heatmate::views
