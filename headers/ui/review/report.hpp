#pragma once

#include "ui/events.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace heatmate::ui {

/// "12... Qxb2".
std::string labelled_move(const coach::Review& review, std::size_t ply);

/// "12... Qxb2 is a blunder (-0.20 to +4.10). It allows a fork on c7: ... Better was 12... Rc8."
std::string turning_point_text(const coach::Review& review, std::size_t ply);

/// The position before a move of the game, with the better move marked.
Scene turning_point_scene(const Reviewed& reviewed, std::size_t ply, Color bottom);

/// The summary, and each turning point with its board.
std::vector<Event> whole_report(const Reviewed& reviewed, Color bottom);

/// "Accuracy: White 87.1, Black 64.0".
std::string accuracy_line(const coach::Review& review);

/// "1 inaccuracy, 0 mistakes, 2 blunders".
std::string counts_text(const coach::Review& review, Color side);

/// "14. Qd2 misses mate in 2", for each mate that was allowed or missed.
std::vector<std::string> mate_remarks(const coach::Review& review);

/// White's chances, from 0 to 1, in each of `columns` steps through the game.
std::vector<double> graph_heights(const coach::Review& review, int columns);

} // namespace heatmate::ui
