#pragma once

#include "app/shared/context.hpp"

#include <functional>

namespace heatmate::app {

/// Asks what a pawn becomes, and hands over the finished move unless the person backs out.
void ask_promotion(Context& context, Move move, const std::function<void(Move)>& on_move);

} // namespace heatmate::app
