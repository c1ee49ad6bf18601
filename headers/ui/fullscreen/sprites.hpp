#pragma once

#include "core/piece_kind.hpp"

namespace heatmate::ui {

/// The fewest pixels a side in which a piece can be drawn. A cell holds two, one above the other.
inline constexpr int smallest_sprite = 8;

/// Whether a pixel of a square with `size` pixels a side belongs to the piece on it.
bool sprite_covers(PieceKind kind, int size, int x, int y);

} // namespace heatmate::ui
