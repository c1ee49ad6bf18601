#pragma once

#include "coach/coach_engine.hpp"
#include "training/exercises/exercise.hpp"

#include <string>

namespace heatmate::training {

/// The verdict on one move that the user tried in an exercise.
struct AnswerVerdict {
    bool is_right = false;
    /// The feedback to show the user, which may be empty.
    Text remark{};
    /// The annotated line that starts with the tried move. A right move is followed by the reply
    /// and the next move to find, unless the exercise ends first. For a wrong move the line may be
    /// empty.
    PgnLine line{};
};

/// Judges a legal move that the user tried in an exercise. The engine is asked only if the
/// exercise's tree does not decide.
AnswerVerdict judge(const Exercise& exercise, const Cursor& cursor, Move move,
                    coach::CoachEngine& coach_engine);

} // namespace heatmate::training
