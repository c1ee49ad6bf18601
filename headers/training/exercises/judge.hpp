#pragma once

#include "coach/analyst.hpp"
#include "training/exercises/exercise.hpp"

#include <string>

namespace heatmate::training {

/// What is made of one try.
struct AnswerVerdict {
    bool is_right = false;
    /// It may be empty. No person's own text is in it.
    std::string remark{};
    /// From the try on, with its notes. After a right one come the reply and the next move to
    /// find, unless the exercise ends before them. After a wrong one it may be empty.
    PgnLine line{};
};

/// For a legal move at a place in an exercise. It asks the engine only where the tree cannot tell.
AnswerVerdict judge(const Exercise& exercise, const Cursor& cursor, Move move,
                    coach::Analyst& analyst);

} // namespace heatmate::training
