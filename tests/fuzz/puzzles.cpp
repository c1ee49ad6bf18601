#include "training/puzzles/puzzles.hpp"

#include "fuzz/fuzzing.hpp"
#include "training/exercises/exercise.hpp"

#include <string>

namespace heatmate {

/// Every puzzle drawn from a file must be playable. A valid first row shows the parser the column
/// layout.
void fuzz(std::string_view bytes) {
    for (const std::string start :
         {"", "a,6k1/5ppp/7n/8/8/8/8/RR4K1 b - - 0 1,h6g4 a1a8,600,,,,mate\n"}) {
        auto puzzles = training::PuzzleCollection::of_text(
            "file", start + std::string(bytes),
            [](const std::string& message) { require(is_safe_for_a_terminal(message)); });
        Random random(Seed{1});
        const auto can_be_played = [](const training::TrainingProblem& puzzle) {
            require(training::answer_at(exercise_of(puzzle).start()).moves == puzzle.solution);
            return false;
        };
        if (puzzles)
            puzzles->draw(average_rating, "", can_be_played, random);
    }
}

} // namespace heatmate
