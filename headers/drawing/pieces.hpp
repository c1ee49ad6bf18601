#pragma once

#include "core/piece_kind.hpp"
#include "drawing/shape.hpp"

namespace heatmate::drawing {

/// One piece of Heatmate's own set, in a square from (0, 0) to (100, 100).
const Shapes& shapes_of(ColoredPiece piece);

} // namespace heatmate::drawing
