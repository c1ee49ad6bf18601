#pragma once

#include <cstdint>

namespace heatmate {

enum class Style : std::uint8_t { ascii, letters, unicode, speech };
enum class ColorMode : std::uint8_t { automatic, always, never };
enum class OnOff : std::uint8_t { off, on };

/// The settings that a view goes by.
struct Appearance {
    Style style = Style::ascii;
    ColorMode color = ColorMode::automatic;
    OnOff fullscreen = OnOff::off;

    bool wants_full_screen() const { return fullscreen == OnOff::on && style != Style::speech; }
};

} // namespace heatmate
