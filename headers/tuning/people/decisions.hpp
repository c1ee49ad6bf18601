#pragma once

#include "engine/people_model.hpp"
#include "tuning/task.hpp"

#include <filesystem>
#include <span>
#include <vector>

namespace heatmate::tuning {

struct RatedGame {
    GameLine line;
    ByColor<Rating> ratings;
    engine::people::Pace pace;
    /// For each ply.
    std::vector<std::vector<engine::people::Outlook>> outlooks{};
};

/// One move of a person.
struct Decision {
    const RatedGame* game;
    std::size_t ply;
    /// As when a position is given without the moves that led to it.
    bool lacks_history = false;

    Rating rating() const;
};

/// A decision as the model sees it, with the player among the position's traits.
struct Dilemma {
    explicit Dilemma(const Decision& decision);

    engine::people::Description description;
    std::size_t played;
};

/// The games that give both ratings.
std::vector<RatedGame> read_rated_games(std::span<const std::filesystem::path> files,
                                        const Task& task);

/// Fills in the outlooks. They take most of an hour, so they are kept in a file, and only those
/// that it lacks are searched.
void look_ahead_in(std::span<RatedGame> games, const std::filesystem::path& kept, int threads,
                   const Task& task);

} // namespace heatmate::tuning
