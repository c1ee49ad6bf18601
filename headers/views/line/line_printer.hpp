#pragma once

#include "core/appearance.hpp"
#include "platform/console.hpp"
#include "scene/board_state.hpp"
#include "scene/event.hpp"
#include "views/terminal/canvas.hpp"
#include "views/terminal/text_style.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace heatmate::views {

/// The output options of the line-by-line view: the board style, the colours and the width.
struct PlainOutputOptions {
    DisplayStyle style = DisplayStyle::ascii;
    ColorDepth depth = ColorDepth::none;
    /// The terminal's width in columns. Empty if the output is not a terminal, and then sentences
    /// are not wrapped.
    std::optional<std::size_t> width{};
    /// Whether the terminal could show the full screen, which the main menu then points out.
    bool offers_full_screen = false;
    BoardTheme theme{};
};

PlainOutputOptions line_format_for(const Appearance& appearance,
                                   const platform::Environment& environment);

/// The text that the line-by-line view prints for an event, with a newline after each line.
std::string printed(const Event& event, const PlainOutputOptions& format);

/// Prints events to the console. Warnings go to standard error.
void print(const std::vector<Event>& events, const PlainOutputOptions& format,
           platform::Console& console);

/// Draws the board as a text diagram in the ascii, letters or unicode style. The game's information
/// goes beside it, within 79 columns by 18 rows plus a row for a legend, or below it in a narrow
/// terminal.
Canvas draw_diagram(const BoardState& board_state, const PlainOutputOptions& format);

} // namespace heatmate::views
