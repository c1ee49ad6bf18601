#pragma once

#include "scene/event.hpp"
#include "scene/tone.hpp"
#include "views/palette.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace heatmate::views {

/// The review's line about missed and allowed mates, such as "Mates: 14. Qd2 misses mate in 2;
/// ...".
std::string mates_text(const ReviewSummary& summary);

/// The ply that a column of the evaluation graph stands for.
inline std::size_t ply_in_column(std::span<const double> graph, int column, int columns) {
    return ((column + 1) * graph.size() - 1) / columns;
}

/// The worst mark, "?" or "??", among the plies that fall in a column of the evaluation graph, or
/// empty. `marks` has one entry for each position.
std::string mark_in_column(std::span<const std::string> marks, int column, int columns);

} // namespace heatmate::views
