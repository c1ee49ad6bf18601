#pragma once

#include "app/shared/context.hpp"
#include "notation/pgn/cursor.hpp"
#include "scene/panel.hpp"

namespace heatmate::app {

/// All moves and remarks of a cursor's game. Each variation is a paragraph under the move that it
/// is a rival of, and a click on a move goes there.
Panel tree_panel(const Cursor& cursor);
/// The same to read at leisure, or to listen to.
void tell_tree(Context& context, const Cursor& cursor);

} // namespace heatmate::app
