#pragma once

#include "coach/verdict.hpp"
#include "core/rating.hpp"
#include "core/setup.hpp"
#include "scene/text.hpp"

#include <string>
#include <vector>

namespace heatmate::app {

/// A line of the coach's that can be stepped through on the board.
struct CoachLine {
    /// "The better line".
    std::string title;
    GameLine before;
    MoveList moves;
    /// Where the pieces to mark stand before it.
    std::vector<Square> pieces{};
};

/// Where pieces that stood on some squares so many plies ago are now, if they are still there.
std::vector<Square> whereabouts(const std::vector<Square>& squares, const Board& board,
                                std::size_t plies_ago);

/// What a move at the end of a game leads to, and the better line if there is one.
std::vector<CoachLine> exhibits_for(const GameLine& game, const coach::MoveVerdict& verdict);
/// "Move 12... Qxb2 is a blunder: Black's chances fall from 52% to 18%. It allows a fork on c7: ...
/// Better was 12... Rc8." For a good move, what it does.
Text explanation_of(const GameLine& game, const coach::MoveVerdict& verdict, Rating rating);

} // namespace heatmate::app
