#pragma once

#include "core/text.hpp"
#include "support/home_fixture.hpp"
#include "training/training_session.hpp"

#include <chrono>
#include <string>

namespace heatmate {

/// A temporary home directory for tests of training, with a wall clock that only the test advances.
struct TrainingFixture : HomeFixture {
    training::Timestamp now{std::chrono::seconds{1'800'000'000}};

    training::TrainingConfig config(std::uint64_t seed = 1) {
        return {folders, [this] { return now; }, {}, Seed{seed}};
    }
    training::TrainingLog training_log() {
        return *training::TrainingLog::open(folders.progress(), config().wall_clock);
    }
    training::TrainingSession session(const training::ExerciseFilter& filter = {},
                                      std::uint64_t seed = 1) {
        return *training::TrainingSession::open(filter, config(seed));
    }
};

inline std::string sample_puzzle_line(std::size_t number) {
    return split(contents_of(project_path("tests/data/puzzles.csv")), '\n').at(number) + "\n";
}

inline const std::string lichess_heading = sample_puzzle_line(0);
/// A sample puzzle: after the opponent's move, White forks king and rook with Nc7+ Kd7 Nxa8.
inline const std::string fork_row = sample_puzzle_line(1);
/// A sample puzzle: White mates with Ra8 or Rb8.
inline const std::string mate_row = sample_puzzle_line(2);

} // namespace heatmate
