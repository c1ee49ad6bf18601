#pragma once

#include "coach/review.hpp"
#include "coach/themes/combination.hpp"
#include "core/game_result.hpp"

#include <optional>
#include <string>

namespace heatmate::coach {

/// A game in a few sentences.
struct GameStory {
    /// Where it turned, what else went wrong, and how it ended.
    std::string text;
    /// The ply of the mistake from which the loser never came back.
    std::optional<std::size_t> turn{};
    /// The pieces are where they stood before the last move.
    std::optional<ThemeMatch> mate{};
};

/// For a game that has a move.
GameStory story_of(const GameReview& review, Color loser);
/// By the mate on the board, or else by the result.
std::optional<Color> loser_of(const GameLine& game, GameResult result);

} // namespace heatmate::coach
