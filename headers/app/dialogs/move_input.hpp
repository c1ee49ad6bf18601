#pragma once

#include "app/shared/context.hpp"
#include "notation/move_reader.hpp"

#include <functional>

namespace heatmate::app {

/// What a screen does with a move that the user has typed or made on the board.
struct MoveHandlers {
    std::function<void(Move)> on_move;
    /// Called if the input names only a piece.
    std::function<void(const SelectedPiece&)> on_piece;
};

/// Takes a move from the user, on any screen. It asks for a missing promotion piece, and says why
/// a move is refused.
void take_move(AppContext& context, const TypedMove& typed, const MoveHandlers& handlers);

} // namespace heatmate::app
