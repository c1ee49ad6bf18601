#pragma once

#include "views/terminal/text_style.hpp"

#include <array>

// The colours of the display. Squares are mid-tones, and every piece gets both its foreground and
// its background from here, so that White and Black are told apart whatever the terminal's own
// colours are.
namespace heatmate::views::palette {

inline constexpr TerminalColor light_square{135, 175, 215, 6};
inline constexpr TerminalColor dark_square{95, 135, 175, 8};
inline constexpr TerminalColor light_last_move{175, 175, 85, 3};
inline constexpr TerminalColor dark_last_move{140, 140, 50, 3};
inline constexpr TerminalColor marked{215, 155, 95, 5};
inline constexpr TerminalColor selected{110, 165, 95, 2};
/// The colours of the dot on a square that the selected piece can move to, and of the square of a
/// piece that it can capture.
inline constexpr TerminalColor dot{20, 85, 30, 2};
inline constexpr TerminalColor capturable{215, 135, 135, 5};
inline constexpr TerminalColor cursor{170, 135, 200, 4};
inline constexpr TerminalColor wrong_move{215, 95, 95, 1};
inline constexpr TerminalColor better_move{95, 175, 95, 2};
inline constexpr TerminalColor rim{70, 70, 70, 0};
inline constexpr TerminalColor white_share{215, 215, 215, 7};
inline constexpr TerminalColor black_share{70, 70, 70, 8};
inline constexpr TerminalColor check{215, 80, 70, 1};
inline constexpr TerminalColor white_piece{255, 255, 255, 15};
inline constexpr TerminalColor black_piece{0, 0, 0, 0};
/// The colour of comments and headings, which is readable on both black and white backgrounds.
inline constexpr TerminalColor remark{40, 140, 135, 6};
/// The colour of what can be clicked or pressed, and the background of the row that has the focus.
inline constexpr TerminalColor accent{60, 135, 215, 12};
inline constexpr TerminalColor focus{45, 95, 165, 4};
/// The colour of a win or a right answer.
inline constexpr TerminalColor good{50, 160, 70, 2};
inline constexpr TerminalColor premove{150, 130, 190, 5};
/// The colours of "?!", "?" and "??", which are readable on both black and white backgrounds.
inline constexpr TerminalColor inaccuracy{165, 150, 0, 3};
inline constexpr TerminalColor mistake{225, 115, 0, 5};
inline constexpr TerminalColor blunder{235, 70, 70, 9};
/// The colours of the arrows and circles in PGN comments, indexed by their hue.
inline constexpr std::array drawn{TerminalColor{95, 175, 95, 10}, TerminalColor{215, 95, 95, 9},
                                  TerminalColor{215, 175, 60, 11}, TerminalColor{95, 95, 215, 12}};

inline constexpr TerminalColor cold{135, 135, 135, 4};
inline constexpr TerminalColor mild{175, 175, 135, 2};
inline constexpr TerminalColor warm{230, 175, 90, 3};
inline constexpr TerminalColor hot{235, 100, 70, 1};

} // namespace heatmate::views::palette
