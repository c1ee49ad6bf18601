#pragma once

#include "core/setup.hpp"
#include "core/span_text.hpp"
#include "scene/widget.hpp"

// The wording that the screens about openings share.
namespace heatmate::app {

/// A share from 0 to 1, as "62%".
std::string percent_text(double share);

/// An opening line for a list, written without spare spaces: "1.e4 d5 2.e5".
Text short_line_text(const GameLine& line);

/// The moves that people of a rating are likely to play at the end of a game, each to be clicked.
Menu likely_moves_menu(const GameLine& game, Rating rating);

} // namespace heatmate::app
