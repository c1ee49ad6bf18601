#pragma once

#include "core/random.hpp"
#include "core/rating.hpp"
#include "rules/game.hpp"

namespace heatmate {

// What a bot that plays like people does besides moving. In each, it is the side to move.

/// How long a person would have thought before this move. On a clock it is never more than a small
/// part of the time left, and without one it is only a hint of that.
Milliseconds thinking_time(Rating rating, const Game& game, Move move, Random& random);

/// Whether the game is lost for anyone to see. A learner's opponent plays on, so that the learner
/// gets to give mate; so does one who is about to be mated, or may yet win on time.
bool would_resign(Rating rating, const Game& game);

} // namespace heatmate
