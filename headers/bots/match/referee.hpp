#pragma once

#include "bots/bot.hpp"
#include "rules/referee.hpp"

#include <optional>
#include <stop_token>
#include <string>

namespace heatmate {

/// Stops the clock on a bot's answer. If that is too late, or no move, the game is ended, and the
/// bot's fault comes back.
std::optional<std::string> fault_in(const BotMove& answer, Referee& referee, Instant now);

/// A game between two bots that has ended.
struct RefereedGame {
    Game game;
    /// What a bot did wrong to lose it, its clock included.
    std::optional<std::string> incident{};
    /// One of them never came to play.
    bool is_void = false;
};

/// Lets two bots play a game to its end on the board of pieces. Only the time inside
/// `choose_move` counts. There is no game if it was stopped.
std::optional<RefereedGame> referee(Game game, const ByColor<Bot*>& bots,
                                    const std::stop_token& stop,
                                    const TimeSource& now = steady_now);

} // namespace heatmate
