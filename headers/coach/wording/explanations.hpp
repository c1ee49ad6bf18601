#pragma once

#include "coach/verdict.hpp"
#include "core/span_text.hpp"

// The coach's sentences on a move. `board` is always the position before it.
namespace heatmate::coach {

/// A mistake's cause and consequence, and then what was better and why: "The knight was guarding
/// e4. Now 14... dxe4 wins the pawn on e4. Better was exd5, which trades the pawn off in time."
Text explanation_of_mistake(const Board& board, const MoveVerdict& verdict);

/// The same without a word on the better move, which an exercise must not give away. Empty if the
/// move does no harm.
Text harm_of(const Board& board, const MoveVerdict& verdict);

/// A mistake in a few words that follow the move: "allows mate in 2", "loses a rook". Empty if it
/// is not about mate or material.
std::string summary_of(const MistakeReason& reason);

/// What a good move does: "It attacks the queen." Empty if nothing can be said.
Text explanation_of_good_move(const Board& board, const Purpose& purpose);

/// A hint for the best move, in two stages.
struct Hint {
    Move move;
    /// The opponent's threat, the piece to move and its idea.
    Text idea;
    /// The move with its purpose.
    Text solution;
};

Hint hint_for(const Board& board, const Purpose& purpose);

/// What the opponent would play after a null move, and which pieces are hanging.
Text threats_on(const Board& board, WhatIf& what_if);

} // namespace heatmate::coach
