#pragma once

#include "coach/verdict.hpp"
#include "core/rating.hpp"
#include "core/setup.hpp"
#include "scene/widget.hpp"

#include <string>
#include <vector>

namespace heatmate::app {

/// A variation from the coach that the user can step through on the board.
struct CoachVariation {
    /// The variation's title, such as "The better line".
    std::string title;
    GameLine before;
    MoveList moves;
    /// The squares of the pieces to highlight, in the position before the variation.
    std::vector<Square> pieces{};
    /// What the line teaches, which stays beside it while it is stepped through.
    std::string lesson{};
    /// What is said of each move when it is shown. There may be fewer notes than moves.
    std::vector<Text> notes{};
};

/// The current squares of the pieces that stood on `squares` a number of plies ago. Captured pieces
/// are left out.
std::vector<Square> current_squares_of(const std::vector<Square>& squares, const Board& board,
                                       std::size_t plies_ago);

/// The variations that explain a verdict on a move: the move with its refutation, and the better
/// line if there is one. `game` ends just before the move.
std::vector<CoachVariation> coach_lines_for(const GameLine& game,
                                            const coach::MoveVerdict& verdict);
/// The squares of those of the pieces that stand on a board as they are given.
std::vector<Square> squares_on(const Board& board, const std::vector<coach::PlacedPiece>& pieces);

/// The coach's explanation of a move: "Move 12... Qxb2 is a blunder: Black's chances fall from 52%
/// to 18%. It allows 13. Nc7+, which ..." For a good move, it says what the
/// move achieves.
Text explanation_of(const GameLine& game, const coach::MoveVerdict& verdict, Rating rating);

} // namespace heatmate::app
