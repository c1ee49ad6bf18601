#pragma once

#include "coach/review.hpp"
#include "scene/event.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace heatmate::app {

/// "12... Qxb2".
std::string labelled_move(const coach::Review& review, std::size_t ply);

/// "12... Qxb2 is a blunder (-0.20 to +4.10). It allows a fork on c7: ... Better was 12... Rc8."
Text turning_point_text(const coach::Review& review, std::size_t ply);

Highlight better_move_at(const coach::Review& review, std::size_t ply);

/// White's chances in each position, from 0 to 1.
std::vector<double> graph_of(const coach::Review& review);

Summary summary_of(const coach::Review& review, const ByColor<std::string>& names);

/// The summary, and each turning point with its board.
std::vector<Event> whole_report(const coach::Review& review, const ByColor<std::string>& names,
                                Color bottom);

} // namespace heatmate::app
