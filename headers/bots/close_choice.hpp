#pragma once

#include "core/move.hpp"
#include "core/random.hpp"

#include <cstddef>
#include <queue>
#include <tuple>
#include <vector>

namespace heatmate {

/// A move with its score in centipawns.
struct ScoredMove {
    Move move;
    int score = 0;

    /// Orders moves by score. Ties are broken by the moves' squares, so that a seed gives the same
    /// game on every platform.
    bool operator<(const ScoredMove& other) const {
        return std::tie(score, move.from, move.to, move.promotion) <
               std::tie(other.score, other.move.from, other.move.to, other.move.promotion);
    }
};

using MoveQueue = std::priority_queue<ScoredMove>;

/// How many centipawns below the best score a move may be and still be chosen.
enum class Margin : int {};

inline constexpr std::size_t shortlist_size = 3;

/// Returns the three best-scoring moves of the queue, best first.
std::vector<ScoredMove> shortlist(MoveQueue queue);

/// Picks at random among those of the three best moves that score within `margin` of the best.
Move pick_close_move(MoveQueue queue, Margin margin, Random& random);

} // namespace heatmate
