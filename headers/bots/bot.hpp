#pragma once

#include "engine/report.hpp"
#include "rules/game.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

namespace heatmate {

/// What a bot may use while it thinks.
struct Thinking {
    /// Once this is requested, the bot returns the best move it has so far.
    std::stop_token stop{};
    /// Told of each depth that a searching bot completes, on the bot's thread.
    std::function<void(const engine::Report&)> on_progress{};
};

/// What an engine takes for a move in a game without clocks.
inline constexpr Milliseconds untimed_move_time{1000};

/// Why a bot gave no move. It loses the game.
struct BotFailure {
    enum class Kind : std::uint8_t { broken, silent, illegal_move };

    Kind kind;
    std::string message;
    /// It never came to play, so its loss says nothing of its strength.
    bool is_unfit = false;

    Outcome outcome_for(Color failed) const;
};

using BotMove = Expected<Move, BotFailure>;

/// A player that is not a person. One bot is used by one thread at a time.
class Bot {
public:
    Bot() = default;
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    virtual ~Bot() = default;

    /// Does what is slow about starting, so that it need not happen on the clock.
    virtual std::optional<BotFailure> get_ready(const Thinking& /*thinking*/) {
        return std::nullopt;
    }
    /// A legal move for the side to move, in a game that is not over.
    virtual BotMove choose_move(const Game& game, const Thinking& thinking) = 0;

    /// What it calls itself, once it is ready; empty if it has no name of its own.
    virtual std::string own_name() const { return ""; }

    /// Whether the bot, playing `side`, takes a draw now. Unless it knows better it counts
    /// material.
    virtual bool accepts_draw(const Game& game, Color side);
};

} // namespace heatmate
