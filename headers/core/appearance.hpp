#pragma once

#include <cstdint>

namespace heatmate {

enum class Style : std::uint8_t { ascii, letters, unicode, speech };
enum class ColorUse : std::uint8_t { automatic, always, never };
enum class Switch : std::uint8_t { off, on };

/// The settings that a view goes by.
struct Appearance {
    Style style = Style::ascii;
    ColorUse color = ColorUse::automatic;
    Switch fullscreen = Switch::off;

    bool wants_full_screen() const { return fullscreen == Switch::on && style != Style::speech; }
};

} // namespace heatmate
