#pragma once

#include "sharing/export.hpp"

namespace heatmate::sharing {

/// A game as one HTML page that needs no other file and no script: its moves, notes and
/// variations, a graph if the moves have scores, and a diagram at each key moment and at the end.
std::string web_page_of(const PgnGame& game, BoardLook look);

} // namespace heatmate::sharing
