#pragma once

#include "app/shared/context.hpp"
#include "scene/scene.hpp"

// A premove is a move that the user makes while the opponent is thinking.
namespace heatmate::app {

/// The squares to which a side's pieces might move next turn, whatever the opponent plays.
std::vector<LegalDestinations> premove_destinations(const Board& board, Color side);

/// The move that a premove stands for once its turn has come, with a queen for a promotion. If it
/// is not legal now, the user is told.
std::optional<Move> due_premove(AppContext& context, const Board& board, Move premove);

/// Shows a premove, if there is one, and how to take it back.
void show_premove(Scene& scene, std::optional<Move> premove);

} // namespace heatmate::app
