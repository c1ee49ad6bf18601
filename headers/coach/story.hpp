#pragma once

#include "coach/review.hpp"
#include "coach/themes/combination.hpp"
#include "core/game_result.hpp"
#include "rules/outcome.hpp"

#include <optional>
#include <string>

namespace heatmate::coach {

/// A summary of a decisive game in a few sentences.
struct GameNarrative {
    /// The summary's text: the game's turning point, what else went wrong, and how it ended.
    Text text;
    /// The ply of the mistake from which the loser never recovered.
    std::optional<std::size_t> turn{};
    /// The mating pattern, if the game ended in checkmate.
    std::optional<ThemeMatch> mate{};
};

/// Summarises how `loser` lost a reviewed game. The game must have at least one move.
GameNarrative story_of(const GameReview& review, Color loser, std::optional<Termination> ending);

/// The side that lost a game: the checkmated side if there is one, and otherwise the loser by the
/// result.
std::optional<Color> loser_of(const GameLine& game, GameResult result);

} // namespace heatmate::coach
