#pragma once

#include "platform/terminal.hpp"
#include "scene/event.hpp"
#include "scene/scene.hpp"
#include "views/fullscreen/frame.hpp"
#include "views/terminal/ink.hpp"
#include "views/terminal/input_decoder.hpp"
#include "views/terminal/line_editor.hpp"

#include <optional>
#include <vector>

namespace heatmate::views {

/// Everything that the full screen shows, as plain data.
struct ScreenState {
    platform::WindowSize size{};
    ColorDepth depth = ColorDepth::none;
    bool has_unicode = false;

    // What the session says.
    Scene scene{};
    std::vector<Notice> messages{};
    /// It covers the screen until it is closed.
    std::optional<Page> page{};

    // What the person is in the middle of.
    LineEditor editor{};
    std::optional<Square> selected{};
    std::optional<Square> cursor{};
    std::optional<std::size_t> highlighted_choice{};
    int page_scroll = 0;
    int panel_top = 0;
    /// Until the next intent, the panel need not keep its present word in sight.
    bool is_panel_scrolled = false;
    /// What the mouse button went down on.
    std::optional<Target> pressed{};
    /// Where the pointer is, while it drags the selected piece.
    std::optional<Point> drag{};
    /// A click on the piece that is selected lets it go, unless it turns into a drag.
    bool was_selected = false;

    void take_in(const std::vector<Event>& events, const Scene& now);

    /// The piece on a square, if it may be picked up; else null.
    const Destinations* reach_from(std::optional<Square> square) const;
    /// Whether the selected piece may be put down there.
    bool is_target(Square square) const;
};

/// Changes what the person is in the middle of by a key or the mouse, and returns an intent once
/// there is one. So the full screen has no rule and no command of its own.
std::optional<Intent> steer(const Input& input, ScreenState& state, const Frame& frame);

} // namespace heatmate::views
