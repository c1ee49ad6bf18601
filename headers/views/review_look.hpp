#pragma once

#include "scene/event.hpp"
#include "views/palette.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace heatmate::views {

/// None for a mark that blames nothing.
std::optional<Paint> paint_of_mark(std::string_view mark);

/// "Mates: 14. Qd2 misses mate in 2; ...".
std::string mates_text(const ReviewSummary& summary);

/// Which of a graph's positions one of its columns stands for.
inline std::size_t ply_in_column(std::span<const double> graph, int column, int columns) {
    return ((column + 1) * graph.size() - 1) / columns;
}

/// The worst ? or ?? of the positions that begin in a column; `marks` has one for each position.
std::string mark_in_column(std::span<const std::string> marks, int column, int columns);

} // namespace heatmate::views
