#pragma once

#include "app/shared/context.hpp"

#include <functional>

namespace heatmate::app {

/// Asks which piece a pawn promotes to, and passes the completed move to `on_move` unless the user
/// cancels.
void ask_promotion(AppContext& context, Move move, const std::function<void(Move)>& on_move);

} // namespace heatmate::app
