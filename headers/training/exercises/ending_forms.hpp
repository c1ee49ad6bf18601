#pragma once

#include "core/random.hpp"
#include "training/exercises/exercise.hpp"

namespace heatmate::training {

/// A way to set up an ending that changes how it looks, but not how it is played.
struct EndingForm {
    /// By how many files all pieces are moved to the right, before any mirroring.
    int shift = 0;
    bool is_mirrored = false;
    /// The user's colour. The endings are written for White.
    Color side = Color::white;
};

/// A random form of a built-in ending. If `side` is given, the user has that colour.
EndingForm random_form_of(const Exercise& ending, std::optional<Color> side, Random& random);

/// The shifts that a built-in ending allows: zero, and those of its tag `Shifts`.
std::vector<int> shifts_of(const Exercise& ending);

/// A built-in ending in another form. It keeps its card.
Exercise in_form(Exercise ending, EndingForm form);

/// The exercise of playing out an ending that the user spoiled, from before the mistake. Returns
/// nothing if the mistake spoiled none.
std::optional<Exercise> spoiled_ending_of(const TrainingProblem& mistake);
bool spoils_ending(const TrainingProblem& mistake);

} // namespace heatmate::training
