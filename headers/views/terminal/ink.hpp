#pragma once

#include "core/appearance.hpp"
#include "platform/environment.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace heatmate::views {

/// How many colours a terminal has.
enum class ColorDepth : std::uint8_t { none, eight, sixteen, indexed, full };

/// A colour, with the one of the sixteen basic colours that stands in for it.
struct Paint {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t basic = 0;

    bool operator==(const Paint&) const = default;
};

/// How a character is printed. A colour that is left out is the terminal's own.
struct Ink {
    std::optional<Paint> text{};
    std::optional<Paint> ground{};
    bool bold = false;
    bool reverse = false;

    bool operator==(const Ink&) const = default;
};

/// The escape sequence that switches to an ink from any other.
std::string escape_for(const Ink& ink, ColorDepth depth);

/// The depth that the setting, `NO_COLOR`, `TERM` and `COLORTERM` come to.
ColorDepth color_depth(const platform::Environment& environment, ColorMode use);

} // namespace heatmate::views
