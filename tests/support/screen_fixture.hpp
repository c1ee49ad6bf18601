#pragma once

#include "support/session_fixture.hpp"
#include "views/fullscreen/screen_state.hpp"

#include <string>
#include <string_view>

namespace heatmate {

/// Drives a session through the full-screen view, drawn into a grid of cells instead of a terminal.
class ScreenFixture {
public:
    explicit ScreenFixture(app::Destination beginning, platform::WindowSize size = {},
                           app::SessionConfig config = {});

    void give(const views::Input& input);
    /// Types a line and presses Enter.
    void type(std::string_view line);
    void point(views::MouseEvent::Action act, Square square);
    void click(Square square);
    /// Clicks on the last place where the screen shows a text.
    void click(std::string_view text);

    views::ScreenFrame frame() const;
    std::string text() const;
    app::Session& session() { return fixture_.session(); }
    views::ScreenState& state() { return state_; }
    /// The moves of the game, in SAN.
    std::string moves() const;

private:
    void refresh();

    SessionFixture fixture_;
    views::ScreenState state_;
};

/// The configuration of a session that runs in the full-screen view.
inline app::SessionConfig on_full_screen() {
    return {.settings = {.fullscreen = OnOff::on}, .can_fill_screen = true};
}

} // namespace heatmate
