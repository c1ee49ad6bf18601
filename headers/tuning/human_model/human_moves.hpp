#pragma once

#include "engine/human_model_layout.hpp"
#include "tuning/task_control.hpp"

#include <filesystem>
#include <span>
#include <vector>

namespace heatmate::tuning {

/// A game between two rated people, as training data for the human move model.
struct RatedGame {
    GameLine line;
    ByColor<Rating> ratings;
    engine::human_model::TimeControlClass pace;
    /// For each ply of the game, the results of a shallow search of every legal move.
    std::vector<std::vector<engine::human_model::ShallowScores>> shallow_scores{};
};

/// One move that a person played in a rated game: a training example for the human move model.
struct HumanMove {
    const RatedGame* game;
    std::size_t ply;
    /// Whether the earlier moves are hidden from the model, as when a position comes from a FEN.
    bool lacks_history = false;

    Rating rating() const;
};

/// The human move model's input features for one training example, and the index of the move
/// played. The player's rating and time control are among the position's features.
struct HumanMoveFeatures {
    explicit HumanMoveFeatures(const HumanMove& human_move);

    engine::human_model::EncodedPosition description;
    std::size_t played;
};

/// Reads the games of PGN files that have moves and give both players' ratings.
std::vector<RatedGame> read_rated_games(std::span<const std::filesystem::path> files,
                                        const TaskControl& task);

/// Runs the shallow searches that the human move model needs for every position of the games. They
/// take most of an hour, so the results are cached in a file, and only the games missing from it
/// are searched.
void search_positions_of(std::span<RatedGame> games, const std::filesystem::path& kept, int threads,
                         const TaskControl& task);

} // namespace heatmate::tuning
