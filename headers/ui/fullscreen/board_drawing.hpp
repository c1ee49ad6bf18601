#pragma once

#include "ui/fullscreen/frame.hpp"
#include "ui/fullscreen/layout.hpp"
#include "ui/fullscreen/screen_state.hpp"
#include "ui/view/square_look.hpp"

#include <optional>

namespace heatmate::ui {

/// The board of a state that has a scene, with its coordinates, its marks and the score bar.
void draw_board(Frame& frame, const ScreenState& state, const Layout& layout);

/// One square with what stands on it, as large as its box allows.
void draw_square(Canvas& canvas, const ScreenState& state, const Box& box, const SquareLook& look,
                 std::optional<Man> man);

} // namespace heatmate::ui
