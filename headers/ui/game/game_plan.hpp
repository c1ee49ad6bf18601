#pragma once

#include "bots/player.hpp"
#include "rules/game.hpp"
#include "storage/game_store.hpp"

#include <memory>
#include <optional>
#include <string>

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
    /// The record that the game was read from, whose tags and notes it keeps.
    std::optional<PgnGame> origin{};
    /// The file in which it goes on. Without one it gets a new file with its first move.
    std::shared_ptr<GameFile> file{};
    /// In a stored game: the plies that these players did not play. In any other that is all.
    std::optional<std::size_t> given_plies{};
    /// In a game that is only opened to be studied: the side that the person had.
    std::optional<Color> pupil{};
    /// What the person is told before the first board.
    std::string greeting{};
    /// What is typed for the person once the game is open.
    std::string first_command{};
};

} // namespace heatmate::ui
