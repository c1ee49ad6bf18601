#pragma once

#include "views/terminal/ink.hpp"

#include <array>

// Squares are mid-tones and every piece gets both its colours from here, so that White and Black
// are told apart whatever the terminal's own colours are.
namespace heatmate::views::palette {

inline constexpr Paint light_square{135, 175, 215, 6};
inline constexpr Paint dark_square{95, 135, 175, 8};
inline constexpr Paint light_trail{175, 175, 85, 3};
inline constexpr Paint dark_trail{140, 140, 50, 3};
inline constexpr Paint marked{215, 155, 95, 5};
inline constexpr Paint selected{110, 165, 95, 2};
/// On a square that the piece in hand can go to, and under a piece that it can take.
inline constexpr Paint dot{20, 85, 30, 2};
inline constexpr Paint prey{215, 135, 135, 5};
inline constexpr Paint cursor{170, 135, 200, 4};
inline constexpr Paint wrong_move{215, 95, 95, 1};
inline constexpr Paint better_move{95, 175, 95, 2};
inline constexpr Paint rim{70, 70, 70, 0};
inline constexpr Paint white_share{215, 215, 215, 7};
inline constexpr Paint black_share{70, 70, 70, 8};
inline constexpr Paint check{215, 80, 70, 1};
inline constexpr Paint white_piece{255, 255, 255, 15};
inline constexpr Paint black_piece{0, 0, 0, 0};
/// It can be read on black and on white.
inline constexpr Paint remark{40, 140, 135, 6};
/// So can these, for "?!", "?" and "??".
inline constexpr Paint inaccuracy{0, 135, 215, 6};
inline constexpr Paint mistake{215, 135, 0, 5};
inline constexpr Paint blunder{235, 70, 70, 9};
/// By the hue of a shape.
inline constexpr std::array drawn{Paint{95, 175, 95, 10}, Paint{215, 95, 95, 9},
                                  Paint{215, 175, 60, 11}, Paint{95, 95, 215, 12}};

inline constexpr Paint cold{135, 135, 135, 4};
inline constexpr Paint mild{175, 175, 135, 2};
inline constexpr Paint warm{230, 175, 90, 3};
inline constexpr Paint hot{235, 100, 70, 1};

} // namespace heatmate::views::palette
