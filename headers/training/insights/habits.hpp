#pragma once

#include "training/cards/problem.hpp"
#include "training/insights/archive.hpp"

namespace heatmate::training {

/// A bad move that the player has made in the same position in several games.
struct Habit {
    /// The latest game with the move, and its moves before it.
    ArchivedGame game;
    GameLine before;
    /// The coach's review of that one move, from a deeper search than an archive's.
    coach::GameReview review;
    int games = 0;

    const coach::MoveVerdict& verdict() const { return review.verdicts.front(); }
    /// The game points that it has cost in all.
    double cost() const { return games * verdict().drop / 100; }
    TrainingProblem problem() const;
};

/// Finds the habits in reviewed games, the costliest first. Each suspect is searched once, and
/// cached.
std::vector<Habit> habits_in(const GameSelection& games, const ArchiveConfig& config,
                             const std::stop_token& stop);

} // namespace heatmate::training
