#pragma once

#include "storage/settings.hpp"
#include "ui/scene.hpp"
#include "ui/terminal/canvas.hpp"
#include "ui/terminal/ink.hpp"

namespace heatmate::ui {

/// The board in one of the three drawn styles, with the facts of the game beside it. It is at
/// most 79 columns by 18 rows.
Canvas draw_diagram(const Scene& scene, Style style, ColorDepth depth);

} // namespace heatmate::ui
