#pragma once

#include "platform/terminal.hpp"
#include "ui/events.hpp"
#include "ui/terminal/line_editor.hpp"

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace heatmate::ui {

/// A row of values to click on. Choosing value `n` types the command and `n`.
struct Slider {
    std::string command;
    int highest = 0;
    /// Zero while the bot is none of these.
    int value = 0;
};

/// Something to click on, and the line that it types.
struct Button {
    std::string label;
    std::string line;
};

/// Everything that the full screen shows, as plain data.
struct ScreenState {
    platform::WindowSize size{};
    ColorDepth depth = ColorDepth::none;
    bool has_unicode = false;

    // What the session says.
    std::optional<Scene> scene{};
    /// The moves that a person may make now.
    MoveList moves{};
    std::optional<Question> question{};
    std::string prompt{};
    /// The line of the bot that is thinking, if that is to be shown.
    std::string thoughts{};
    std::vector<Button> buttons{};
    std::optional<Slider> slider{};
    std::shared_ptr<const coach::Review> review{};
    std::vector<std::string> messages{};
    /// It covers the screen until it is closed.
    std::optional<Page> page{};

    // What the person is in the middle of.
    LineEditor editor{};
    std::optional<Square> selected{};
    std::optional<Square> cursor{};
    std::optional<std::size_t> highlighted_choice{};
    int page_scroll = 0;
};

} // namespace heatmate::ui
