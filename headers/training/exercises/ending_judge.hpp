#pragma once

#include "training/exercises/judge.hpp"

namespace heatmate::training {

/// Any move is right that keeps the goal within reach. `line` begins with it, and goes on as the
/// ending's own does, if that has it.
AnswerVerdict judge_ending(const Exercise& ending, const Cursor& cursor, PgnLine line,
                           coach::Analyst& analyst);

/// "Win: get a queen, or take all that your opponent has."
std::string task_for(EndingGoal goal);

} // namespace heatmate::training
