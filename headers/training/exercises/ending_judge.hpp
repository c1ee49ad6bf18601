#pragma once

#include "training/exercises/judge.hpp"

namespace heatmate::training {

/// Judges a move in an endgame exercise: any move that keeps the win or the draw is right. `line`
/// begins with the move, and continues with the exercise's own line if that has the move.
AnswerVerdict judge_ending(const Exercise& ending, const Cursor& cursor, PgnLine line,
                           coach::CoachEngine& coach_engine);

/// The instruction shown for an endgame goal, such as "Win: get a queen, or take all that your
/// opponent has."
std::string task_for(EndingGoal goal);

} // namespace heatmate::training
