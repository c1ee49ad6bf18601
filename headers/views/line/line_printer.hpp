#pragma once

#include "core/appearance.hpp"
#include "platform/console.hpp"
#include "scene/board_state.hpp"
#include "scene/event.hpp"
#include "views/terminal/canvas.hpp"
#include "views/terminal/ink.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace heatmate::views {

/// How the line view prints.
struct LineFormat {
    Style style = Style::ascii;
    ColorDepth depth = ColorDepth::none;
    /// The terminal's columns. Without a terminal, sentences are not wrapped.
    std::optional<std::size_t> width{};
};

LineFormat line_format_for(const Appearance& appearance, const platform::Environment& environment);

/// The lines that an event adds to the line view, each with its line end.
std::string printed(const Event& event, const LineFormat& format);

/// Prints them, the warnings on standard error.
void print(const std::vector<Event>& events, const LineFormat& format, platform::Console& console);

/// The board in one of the three drawn styles, with the facts of the game beside it in at most 79
/// columns by 18 rows, and one more for a legend; or in a narrow terminal below it.
Canvas draw_diagram(const BoardState& board_state, const LineFormat& format);

/// An event as whole sentences, one line each, with nothing drawn.
std::vector<std::string> spoken(const Event& event);

} // namespace heatmate::views
