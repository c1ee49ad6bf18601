#pragma once

#include "coach/explain/tactic.hpp"

namespace heatmate::coach {

/// How a move meets a move that the opponent has in mind.
struct Defence {
    enum class Kind : std::uint8_t {
        takes_attacker,
        moves_target,
        steps_aside,
        blocks,
        guards,
        gives_king_room,
        keeps_guard,
        other
    };

    Kind kind = Kind::other;
    Move against;
    /// The attacker that is taken, or the piece that is moved or guarded. An empty square has none.
    std::optional<PlacedPiece> piece{};
    /// The square that is guarded.
    Square square{};
    /// The capture or check that would now answer the opponent's move.
    std::optional<Move> answer{};
};

/// The square on which a tactic first captures a piece that stood there all along, or else the
/// square of its first move. It is the one that the defender needed to guard.
Square focus_of(const Board& board, const Tactic& tactic);

/// How a move on `board` meets a tactic that the opponent has on `threatened`, which is the same
/// position after a pass or after another move. Whether it does is for the caller to test.
Defence defence_by(const Board& board, Move move, const Board& threatened, const Tactic& threat);

} // namespace heatmate::coach
