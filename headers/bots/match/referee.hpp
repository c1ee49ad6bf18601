#pragma once

#include "bots/bot.hpp"
#include "rules/referee.hpp"

#include <optional>
#include <stop_token>
#include <string>

namespace heatmate {

/// Stops the clock when a bot has answered. If the answer is too late or is not a move, ends the
/// game and returns a description of the bot's fault.
std::optional<std::string> check_answer(const BotMove& answer, Referee& referee, Instant now);

/// A finished game between two bots.
struct RefereedGame {
    Game game;
    /// A description of the fault by which a bot forfeited the game, including a loss on time.
    std::optional<std::string> incident{};
    /// True if one of the bots could not start or play the variant, so that the result is
    /// meaningless.
    bool is_void = false;
};

/// Plays a game between two bots to its end, under the rules of `Board`. Only the time spent inside
/// `choose_move` counts on the clocks. Returns no game if a stop was requested.
std::optional<RefereedGame> referee(Game game, const ByColor<Bot*>& bots,
                                    const std::stop_token& stop,
                                    const TimeSource& now = steady_now);

} // namespace heatmate
