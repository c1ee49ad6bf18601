#pragma once

#include "core/move.hpp"
#include "core/random.hpp"

#include <cstddef>
#include <queue>
#include <tuple>
#include <vector>

namespace heatmate {

/// A move with its score, in hundredths of a pawn.
struct ScoredMove {
    Move move;
    int score = 0;

    /// Equal scores are ordered by their squares, so that a seed gives the same game everywhere.
    bool operator<(const ScoredMove& other) const {
        return std::tie(score, move.from, move.to, move.promotion) <
               std::tie(other.score, other.move.from, other.move.to, other.move.promotion);
    }
};

using MoveQueue = std::priority_queue<ScoredMove>;

/// How far below the best score a move may be and still be chosen.
enum class Margin : int {};

inline constexpr std::size_t shortlist_size = 3;

/// The best three moves, the best first.
std::vector<ScoredMove> shortlist(MoveQueue queue);

/// Picks at random among the best three, as far as they are within `margin` of the best.
Move pick_close_move(MoveQueue queue, Margin margin, Random& random);

} // namespace heatmate
