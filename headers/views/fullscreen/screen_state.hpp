#pragma once

#include "platform/terminal.hpp"
#include "scene/event.hpp"
#include "scene/scene.hpp"
#include "views/fullscreen/frame.hpp"
#include "views/terminal/input_decoder.hpp"
#include "views/terminal/line_editor.hpp"
#include "views/terminal/text_style.hpp"

#include <optional>
#include <vector>

namespace heatmate::views {

/// Everything that the full screen shows, as plain data.
struct ScreenState {
    platform::WindowSize size{};
    ColorDepth depth = ColorDepth::none;
    bool has_unicode = false;

    // The output from the session.
    Scene scene{};
    std::vector<Notice> messages{};
    /// The open page of text, such as the help. It covers the screen until it is closed.
    std::optional<TextPage> page{};

    // The user's input in progress: the typed line, the selected piece, scrolling and dragging.
    LineEditor editor{};
    std::optional<Square> selected{};
    std::optional<Square> cursor{};
    std::optional<std::size_t> highlighted_choice{};
    int page_scroll = 0;
    int panel_top = 0;
    /// Whether the user has scrolled the panel, so that until their next action it need not keep
    /// the current move in view.
    bool is_panel_scrolled = false;
    /// What was under the pointer when the mouse button was pressed.
    std::optional<ClickTarget> pressed{};
    /// The mouse pointer's position, while it drags the selected piece.
    std::optional<ScreenPoint> drag{};
    /// Whether the pressed piece was already selected. Such a click deselects it, unless it turns
    /// into a drag.
    bool was_selected = false;

    void take_in(const std::vector<Event>& events, const Scene& now);

    /// The destinations of the piece on a square, or null if the user may not pick that piece up.
    const LegalDestinations* destinations_from(std::optional<Square> square) const;
    /// Whether the selected piece may move to this square.
    bool is_target(Square square) const;
};

/// Applies a key, mouse event or paste to the screen state, and returns an intent once the input
/// completes one. The full screen thus has no chess rules and no commands of its own.
std::optional<Intent> handle_input(const Input& input, ScreenState& state,
                                   const ScreenFrame& frame);

} // namespace heatmate::views
