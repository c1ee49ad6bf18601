#pragma once

#include "engine/board/position.hpp"

#include <vector>

namespace heatmate::engine {

inline constexpr int fifty_move_plies = 100;

/// The keys of the positions that led to the one in hand, in the game and then in the search.
class RepetitionHistory {
public:
    /// Plays through a game of legal moves, and returns where it ends.
    Position follow(const GameLine& game);

    void push(const Position& left_behind) { keys_.push_back(left_behind.key()); }
    void pop() { keys_.pop_back(); }

    /// Whether a position, `ply` plies into the search, is drawn by material, by the fifty-move
    /// rule or by repetition. Within the search one repetition is enough: it could be repeated.
    bool is_drawn(const Position& position, int ply) const;

private:
    std::vector<Key> keys_;
};

} // namespace heatmate::engine
