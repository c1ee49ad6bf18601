#include "drawing/theme.hpp"

#include "core/enum_array.hpp"

#include <cmath>

namespace heatmate::drawing {

SquareColors picture_colors_of(BoardTheme theme) {
    constexpr EnumArray<BoardTheme, SquareColors, 4> colors{{{{{214, 226, 236}, {120, 154, 186}},
                                                              {{236, 214, 178}, {174, 130, 94}},
                                                              {{218, 218, 214}, {140, 142, 146}},
                                                              {{255, 255, 255}, {104, 116, 170}}}}};
    return colors[theme];
}

/// Each is one of the colours that a terminal with 256 has.
SquareColors plain_colors_of(BoardTheme theme) {
    constexpr EnumArray<BoardTheme, SquareColors, 4> colors{{{{{135, 175, 215}, {95, 135, 175}},
                                                              {{215, 175, 135}, {175, 135, 95}},
                                                              {{175, 175, 175}, {135, 135, 135}},
                                                              {{175, 175, 215}, {95, 95, 175}}}}};
    return colors[theme];
}

Rgb marked_color(Rgb square, SquareMark mark) {
    constexpr EnumArray<SquareMark, Paint, 14> tints{{{{},
                                                       {{205, 195, 30}, 0.6F},
                                                       {{225, 50, 40}, 0.85F},
                                                       {{245, 160, 60}, 0.85F},
                                                       {{20, 110, 50}, 0.9F},
                                                       {{225, 125, 135}, 0.85F},
                                                       {{175, 125, 225}, 0.9F},
                                                       {{110, 80, 170}, 0.6F},
                                                       {{215, 85, 25}, 0.9F},
                                                       {{100, 215, 80}, 0.9F},
                                                       {{150, 150, 150}, 0.85F},
                                                       {{200, 200, 145}, 0.85F},
                                                       {{250, 170, 50}, 0.85F},
                                                       {{230, 75, 35}, 0.85F}}}};
    const Paint tint = tints[mark];
    const auto mixed = [&](std::uint8_t under, std::uint8_t over) {
        return static_cast<std::uint8_t>(std::lround(std::lerp(under, over, tint.opacity)));
    };
    return {mixed(square.red, tint.color.red), mixed(square.green, tint.color.green),
            mixed(square.blue, tint.color.blue)};
}

Rgb color_of(ArrowOrCircle::Hue hue) {
    return EnumArray<ArrowOrCircle::Hue, Rgb, 4>{
        {{{0, 112, 92}, {210, 60, 10}, {245, 195, 20}, {30, 70, 220}}}}[hue];
}

} // namespace heatmate::drawing
