#pragma once

#include "drawing/shape.hpp"

#include <optional>

namespace heatmate::drawing {

/// One position in an evaluation graph.
struct GraphPoint {
    /// White's winning chances, from 0 to 1.
    double chances = 0.5;
    /// The colour of the dot that marks the move into this position, if it has one.
    std::optional<Rgb> dot{};
};

/// An evaluation graph of at least two positions, with White's share below and Black's above.
Shapes graph_shapes(const std::vector<GraphPoint>& points, Point size);

} // namespace heatmate::drawing
