#pragma once

#include "drawing/shape.hpp"

namespace heatmate::drawing {

/// Writes coordinates and numbers: the letters a to h, the digits and the minus sign. The text is
/// `height` high, and each sign takes four fifths of that in width. Other signs are left blank.
Shapes lettered(std::string_view text, Point top_left, float height, Paint paint);

} // namespace heatmate::drawing
