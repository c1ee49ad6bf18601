#pragma once

#include "platform/environment.hpp"
#include "storage/settings.hpp"
#include "ui/events.hpp"
#include "ui/terminal/ink.hpp"

#include <cstddef>
#include <optional>
#include <string>

namespace heatmate::ui {

/// How the line view prints.
struct LineFormat {
    Style style = Style::ascii;
    ColorDepth depth = ColorDepth::none;
    /// The terminal's columns. Without a terminal, sentences are not wrapped.
    std::optional<std::size_t> width{};
};

LineFormat line_format_for(const Settings& settings, const platform::Environment& environment);

/// The lines that an event adds to the line view, each with its line end.
std::string printed(const Event& event, const LineFormat& format);

} // namespace heatmate::ui
