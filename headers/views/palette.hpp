#pragma once

#include "views/terminal/text_style.hpp"

// The colours of the display, apart from the board's squares, which have theirs from the theme.
// Every piece gets both its foreground and its background, so that White and Black are told apart
// whatever the terminal's own colours are.
namespace heatmate::views::palette {

/// The backgrounds of pieces that stand off the board, such as the captured ones.
inline constexpr TerminalColor light_square{135, 175, 215, 6};
inline constexpr TerminalColor dark_square{95, 135, 175, 8};
inline constexpr TerminalColor selected{110, 165, 95, 2};
/// The dot on a square that the selected piece can move to.
inline constexpr TerminalColor dot{20, 85, 30, 2};
inline constexpr TerminalColor rim{70, 70, 70, 0};
inline constexpr TerminalColor white_share{215, 215, 215, 7};
inline constexpr TerminalColor black_share{70, 70, 70, 8};

inline constexpr TerminalColor white_piece{255, 255, 255, 15};
inline constexpr TerminalColor black_piece{0, 0, 0, 0};
/// The colour of comments and headings, which is readable on both black and white backgrounds.
inline constexpr TerminalColor remark{40, 140, 135, 6};
/// The colour of what can be clicked or pressed, and the background of the row that has the focus.
inline constexpr TerminalColor accent{60, 135, 215, 12};
inline constexpr TerminalColor focus{45, 95, 165, 4};
/// The colour of a win or a right answer.
inline constexpr TerminalColor good{50, 160, 70, 2};

/// The colours of "?!", "?" and "??", which are readable on both black and white backgrounds.
inline constexpr TerminalColor inaccuracy{165, 150, 0, 3};
inline constexpr TerminalColor mistake{225, 115, 0, 5};
inline constexpr TerminalColor blunder{235, 70, 70, 9};

} // namespace heatmate::views::palette
