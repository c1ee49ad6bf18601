#include "fuzz/fuzzing.hpp"
#include "training/cards/training_log.hpp"
#include "training/exercises/exercise.hpp"

#include <cmath>
#include <fstream>

#include <unistd.h>

namespace heatmate {

/// Whatever a log holds, its ratings are numbers, and each card that passes its check can be
/// played.
void fuzz(std::string_view bytes) {
    static const std::filesystem::path log =
        std::filesystem::temp_directory_path() / ("heatmate-fuzz-" + std::to_string(::getpid()));
    std::ofstream(log, std::ios::binary) << bytes;
    const training::Timestamp now{std::chrono::seconds{1'900'000'000}};
    const auto training_log = training::TrainingLog::open(log, [=] { return now; });
    if (const auto entries = read_progress(log))
        require(std::isfinite(rating_from(*entries, {}).value_or(initial_player_rating).points));
    std::filesystem::remove(log);
    if (!training_log)
        return;
    require(std::isfinite(training_log->puzzle_rating().points));
    for (const auto& [card, history] : training_log->histories())
        require(history.memory.due() <= now + std::chrono::years{11});
    for (const training::Card& card : training_log->kept_cards())
        if (const training::TrainingProblem& problem = *training_log->problem_of(card);
            !find_fault(problem))
            require(training::answer_at(exercise_of(problem).start()).moves.front() ==
                    problem.solution.front());
}

} // namespace heatmate
