#pragma once

#include "platform/event_waiter.hpp"
#include "scene/scene.hpp"
#include "views/terminal/canvas.hpp"

#include <string>

namespace heatmate::views {

/// "White: Ann  4:59", or once the game is reviewed with her accuracy.
std::string seat_title(const PlayerInfo& seat, Color color, std::size_t width);

/// "  took QPP +4": what a side has taken, as pieces if there are glyphs, and its lead.
void draw_captures(Canvas& canvas, Point point, const PlayerInfo& seat, Color victim,
                   bool has_glyphs, ColorDepth depth);

/// How long until a running clock shows another time.
platform::Timeout next_change_of_clock_face(const Scene& scene);

} // namespace heatmate::views
