#pragma once

#include <cstdint>

namespace heatmate {

/// How the board is shown: ASCII art, single letters, Unicode chess glyphs, or sentences for a
/// screen reader.
enum class DisplayStyle : std::uint8_t { ascii, letters, unicode, speech };
/// Whether terminal output uses colour. `automatic` uses it if the terminal supports it.
enum class ColorPreference : std::uint8_t { automatic, always, never };
enum class OnOff : std::uint8_t { off, on };

/// How the full screen draws the pieces. `automatic` takes the best that the terminal can do.
enum class PieceLook : std::uint8_t { automatic, image, blocks, glyphs, letters };

/// The colours of the board.
enum class BoardTheme : std::uint8_t { blue, wood, grey, contrast };

/// The display settings.
struct Appearance {
    DisplayStyle style = DisplayStyle::ascii;
    ColorPreference color = ColorPreference::automatic;
    OnOff fullscreen = OnOff::off;
    PieceLook pieces = PieceLook::automatic;
    BoardTheme theme = BoardTheme::blue;

    bool wants_full_screen() const {
        return fullscreen == OnOff::on && style != DisplayStyle::speech;
    }
};

} // namespace heatmate
