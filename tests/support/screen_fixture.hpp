#pragma once

#include "support/session_fixture.hpp"
#include "views/fullscreen/screen_state.hpp"

#include <string>
#include <string_view>

namespace heatmate {

/// A session behind a full screen that exists only as cells.
class ScreenFixture {
public:
    explicit ScreenFixture(app::Destination beginning, platform::WindowSize size = {},
                           app::SessionConfig config = {});

    void give(const views::Input& input);
    /// Types a line, and Enter.
    void type(std::string_view line);
    void point(views::Mouse::Act act, Square square);
    void click(Square square);
    /// Clicks on the last place where the screen shows a text.
    void click(std::string_view text);

    views::Frame frame() const;
    std::string text() const;
    app::Session& session() { return sitting_.session(); }
    views::ScreenState& state() { return state_; }
    /// The moves of the game, in SAN.
    std::string moves() const;

private:
    void refresh();

    SessionFixture sitting_;
    views::ScreenState state_;
};

/// Those of a session that knows itself to be in the full screen.
inline app::SessionConfig on_full_screen() {
    return {.settings = {.fullscreen = OnOff::on}, .can_fill_screen = true};
}

} // namespace heatmate
