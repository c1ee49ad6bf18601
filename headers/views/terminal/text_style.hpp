#pragma once

#include "core/appearance.hpp"
#include "platform/environment.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace heatmate::views {

/// How many colours a terminal supports.
enum class ColorDepth : std::uint8_t { none, eight, sixteen, indexed, full };

/// An RGB colour, with the nearest of the sixteen basic ANSI colours as a fallback.
struct TerminalColor {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t basic = 0;

    bool operator==(const TerminalColor&) const = default;
};

/// The colours and attributes with which a character is printed. A colour that is left out is the
/// terminal's default.
struct TextStyle {
    std::optional<TerminalColor> text{};
    std::optional<TerminalColor> background{};
    bool bold = false;
    bool reverse = false;
    bool faint = false;

    bool operator==(const TextStyle&) const = default;
};

/// The escape sequence that switches the terminal to a text style, whatever the style was before.
std::string escape_for(const TextStyle& text_style, ColorDepth depth);

/// The escape sequence (OSC 52) that asks the terminal to put text on the clipboard.
std::string clipboard_escape(std::string_view text);

/// The colour depth to use, from the colour setting and the variables `NO_COLOR`, `TERM` and
/// `COLORTERM`.
ColorDepth color_depth(const platform::Environment& environment, ColorPreference use);

} // namespace heatmate::views
