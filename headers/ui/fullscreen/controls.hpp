#pragma once

#include "ui/fullscreen/frame.hpp"
#include "ui/fullscreen/screen_state.hpp"
#include "ui/terminal/input_decoder.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace heatmate::ui {

/// Turns keys and the mouse into the lines that a person would type, so that the full screen has
/// no rule and no command of its own.
class Controls {
public:
    /// Changes what the person is in the middle of, and returns a line once there is one.
    std::optional<platform::Line> handle(const Input& input, ScreenState& state,
                                         const Frame& frame);

private:
    std::optional<std::string> on_mouse(const Mouse& mouse, ScreenState& state, const Frame& frame);

    std::optional<std::string> on_release(const std::optional<Target>& target, ScreenState& state);
    bool holds_piece(const ScreenState& state) const {
        return state.selected && pressed_ == Target(*state.selected);
    }

    /// What the button went down on.
    std::optional<Target> pressed_;
    /// A click on the piece that is selected lets it go, unless it turns into a drag.
    bool was_selected_ = false;
};

/// The line that the help button types. It is the view's own, and shows `keys_page`.
inline constexpr std::string_view keys_line = "?";

Page keys_page();

} // namespace heatmate::ui
