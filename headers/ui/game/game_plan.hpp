#pragma once

#include "bots/player.hpp"
#include "rules/game.hpp"

#include <optional>

namespace heatmate::ui {

/// How two bots play for a spectator.
struct Show {
    /// The least time between moves.
    Milliseconds pace{1000};
    bool starts_paused = false;
    int games = 1;
};

/// All that is needed to begin a game, or to go on with one.
struct GamePlan {
    ByColor<PlayerSpec> players{};
    Game game{};
    Show show{};
    /// The move with which a person branched off from another game.
    std::optional<Move> first_move{};
};

} // namespace heatmate::ui
