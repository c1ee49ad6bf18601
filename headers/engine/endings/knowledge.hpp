#pragma once

#include "engine/board/position.hpp"
#include "engine/features.hpp"

#include <optional>

namespace heatmate::engine {

/// The side that has the pieces to force mate on a bare king, if there is one.
std::optional<Color> hunter_in(const Position& position);

/// The hunter's score: far above any ordinary one, and rising as the mate comes nearer.
int hunt_value(const Position& position, Color hunter);

/// How much of its advantage the leading side can hope to turn into a win, up to `full_scale`.
int winning_chances(const Position& position, Color leader);

/// The network's value for the side to move, mended where rules know better: a bare king is hunted,
/// material that cannot win is level, and a huge lead grows with every further man.
int with_knowledge(const Position& position, int value);

} // namespace heatmate::engine
