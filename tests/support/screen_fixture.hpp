#pragma once

#include "support/session_fixture.hpp"
#include "views/fullscreen/controls.hpp"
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
    /// Draws an arrow with the right button, or a circle if both squares are the same.
    void draw(Square from, Square to);
    void press(views::KeyPress::Code code) { give(views::KeyPress{code}); }
    /// Types text without sending it.
    void write(std::string_view text);
    /// Lets the background jobs run until the screen shows a text in that many places. Throws if it
    /// never does.
    void await(std::string_view text, int places = 1);
    /// Advances the session's clock.
    void let_pass(Milliseconds time);
    /// Makes the next input arrive without waiting for the bot or the coach.
    void stop_waiting() { waits_ = false; }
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
    views::ScreenPoint place_of(Square square) const;

    SessionFixture fixture_;
    views::ScreenState state_;
    bool waits_ = true;
};

/// The configuration of a session that runs in the full-screen view.
inline app::SessionConfig on_full_screen() {
    return {.settings = {.fullscreen = OnOff::on}, .has_keyboard = true};
}

} // namespace heatmate
