#pragma once

#include "support/sitting.hpp"
#include "ui/fullscreen/controls.hpp"

#include <string>
#include <string_view>

namespace heatmate {

/// A session behind a full screen that exists only as cells.
class Desk {
public:
    explicit Desk(ui::Beginning beginning, platform::WindowSize size = {},
                  ui::Surroundings surroundings = {});

    void give(const ui::Input& input);
    /// Types a line, and Enter.
    void type(std::string_view line);
    void point(ui::Mouse::Act act, Square square);
    void click(Square square);
    /// Clicks on the last place where the screen shows a text.
    void click(std::string_view text);

    ui::Frame frame() const;
    std::string text() const;
    ui::ScreenState& state() { return state_; }
    /// The moves of the game, in SAN.
    std::string moves() const;

private:
    void refresh();

    Sitting sitting_;
    ui::ScreenState state_;
    ui::Controls controls_;
};

} // namespace heatmate
