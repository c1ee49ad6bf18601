#pragma once

#include "engine/board/position.hpp"

#include <vector>

namespace heatmate::engine {

inline constexpr int fifty_move_plies = 100;

/// The Zobrist keys of the positions that led to the current one, in the game and then in the
/// search. They are used to detect repetitions.
class RepetitionHistory {
public:
    /// Replays a game of legal moves, records its positions' keys, and returns the final position.
    Position follow(const GameLine& game);

    void push(const Position& left_behind) { keys_.push_back(left_behind.key()); }
    void pop() { keys_.pop_back(); }

    /// Whether a position, `ply` plies from the root, is drawn by insufficient material, the
    /// fifty-move rule or repetition. Within the search tree one repetition is enough, since it
    /// could be repeated again.
    bool is_drawn(const Position& position, int ply) const;

    /// Whether any position has stood twice since the last capture or pawn move.
    bool has_repeated(const Position& position) const;

private:
    std::vector<Key> keys_;
};

} // namespace heatmate::engine
