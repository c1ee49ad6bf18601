#pragma once

#include "core/random.hpp"
#include "core/rating.hpp"
#include "rules/game.hpp"

namespace heatmate {

// The behaviour of a human-like bot apart from choosing moves: thinking time and resigning. In both
// functions the bot is the side to move.

/// How long a person of this rating would have thought before playing `move`. With a clock, the
/// result is never more than a small part of the time left; without one, it is only a short pause.
Milliseconds thinking_time(Rating rating, const Game& game, Move move, Random& random);

/// Whether a human-like bot resigns, because its game is plainly lost. The beginner levels never
/// resign, so that a learner gets to give mate. A bot also plays on if it is about to be mated, or
/// may still win on time.
bool would_resign(Rating rating, const Game& game);

} // namespace heatmate
