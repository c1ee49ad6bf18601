#pragma once

#include "engine/report.hpp"
#include "rules/game.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

namespace heatmate {

/// What a bot is given while it chooses a move: a stop token and a progress callback.
struct Thinking {
    /// Once a stop is requested, the bot returns the best move that it has found so far.
    std::stop_token stop{};
    /// Called on the bot's thread each time a searching bot completes a depth.
    std::function<void(const engine::Report&)> on_progress{};
};

/// How long an engine thinks about each move in a game without clocks.
inline constexpr Milliseconds untimed_move_time{1000};

/// The reason why a bot failed to give a move. The bot forfeits the game.
struct BotFailure {
    enum class Kind : std::uint8_t { broken, silent, illegal_move };

    Kind kind;
    std::string message;
    /// True if the bot could not start or cannot play the variant, so that its loss says nothing
    /// about its strength.
    bool could_not_play = false;

    Outcome outcome_for(Color failed) const;
};

using BotMove = Expected<Move, BotFailure>;

/// The interface of a computer player. Only one thread at a time may use a bot.
class Bot {
public:
    Bot() = default;
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    virtual ~Bot() = default;

    /// Does the bot's slow start-up work in advance, so that it does not cost time on the clock.
    virtual std::optional<BotFailure> get_ready(const Thinking& /*thinking*/) {
        return std::nullopt;
    }
    /// Returns a legal move for the side to move. The game must not be over.
    virtual BotMove choose_move(const Game& game, const Thinking& thinking) = 0;

    /// The name that the bot reports for itself once it is ready; empty if it reports none.
    virtual std::string own_name() const { return ""; }

    /// Whether the bot, playing `side`, accepts a draw offer now. The default implementation
    /// decides by material.
    virtual bool accepts_draw(const Game& game, Color side);
};

} // namespace heatmate
