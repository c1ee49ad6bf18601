#pragma once

#include "engine/board/position.hpp"
#include "engine/features.hpp"

#include <optional>

namespace heatmate::engine {

/// Returns the side that has enough pieces to force mate against a bare king, if there is one.
std::optional<Color> mating_side_in(const Position& position);

/// The mop-up evaluation for the side that is mating a bare king. It is far above any ordinary
/// score, and rises as the mate comes nearer.
int mop_up_value(const Position& position, Color strong_side);

/// The endgame scale factor: how much of its advantage the leading side can expect to convert, from
/// 0 (a draw) to `full_scale`.
int endgame_scale(const Position& position, Color leader);

/// Corrects the NNUE's score for the side to move with endgame rules: a bare king gets the mop-up
/// evaluation, material that cannot win scores zero, and a huge lead grows with each extra piece.
int with_endgame_knowledge(const Position& position, int value);

} // namespace heatmate::engine
