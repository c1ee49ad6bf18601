#pragma once

#include "drawing/board.hpp"
#include "sharing/export.hpp"

namespace heatmate::sharing {

/// The cursor's position with its last move, a check, and the arrows of the move's comments.
drawing::BoardDiagram diagram_at(const Cursor& cursor, BoardLook look);

std::string svg_of(const drawing::BoardDiagram& diagram);

} // namespace heatmate::sharing
