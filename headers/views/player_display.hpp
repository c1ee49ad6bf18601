#pragma once

#include "platform/event_waiter.hpp"
#include "scene/scene.hpp"

#include <string>

namespace heatmate::views {

/// A player's heading beside the board, such as "White: Ann  4:59". Once the game is reviewed, the
/// accuracy replaces the clock.
std::string player_title(const PlayerInfo& seat, Color color, std::size_t width);

/// The pieces that a side has captured and its material lead, such as "  took QPP +4". With
/// `has_glyphs`, the pieces are chess symbols.
std::string captures_text(const PlayerInfo& seat, Color victim, bool has_glyphs);

/// How long until the display of a running clock changes and must be redrawn.
platform::Timeout next_change_of_clock_face(const Scene& scene);

} // namespace heatmate::views
