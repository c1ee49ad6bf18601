#pragma once

#include "platform/waiter.hpp"
#include "scene/event.hpp"
#include "scene/scene.hpp"

#include <span>
#include <string>
#include <vector>

namespace heatmate::views {

/// Entries in aligned columns, indented and wrapped to `width`.
std::vector<std::string> laid_out(const std::vector<Entry>& entries, std::size_t width);

std::vector<Entry> entries_of(const Question& question);

/// "White: Ann  4:59", or once the game is reviewed with her accuracy.
std::string seat_title(const SeatCard& seat, Color color, std::size_t width);

/// "Mates: 14. Qd2 misses mate in 2; ...".
std::string mates_text(const Summary& summary);

/// Which of a graph's positions one of its columns stands for.
inline std::size_t ply_in_column(std::span<const double> graph, int column, int columns) {
    return ((column + 1) * graph.size() - 1) / columns;
}

/// The worst ? or ?? of the positions that begin in a column; `marks` has one for each position.
std::string mark_in_column(std::span<const std::string> marks, int column, int columns);

/// How long until a running clock shows another time.
platform::Timeout next_change_of_clock_face(const Scene& scene);

} // namespace heatmate::views
