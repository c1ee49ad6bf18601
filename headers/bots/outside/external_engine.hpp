#pragma once

#include "bots/bot.hpp"
#include "bots/outside/engine_process.hpp"

#include <optional>
#include <utility>

namespace heatmate {

/// An installed UCI engine as a player. Nothing it says is trusted: when it is missing, dies, hangs
/// or cheats, that comes back as a failure with its name, and it is started anew for the next move.
class ExternalEngine final : public Bot {
public:
    /// How long it may take to start, or to move beyond its time in a game without clocks.
    static constexpr Milliseconds usual_patience{10'000};

    explicit ExternalEngine(EngineCommand command, Milliseconds patience = usual_patience)
        : process_(std::move(command)), patience_(patience) {}

    std::optional<BotFailure> get_ready(const Thinking& thinking) override;
    BotMove choose_move(const Game& game, const Thinking& thinking) override;
    std::string own_name() const override { return process_.own_name(); }

private:
    EngineProcess process_;
    Milliseconds patience_;
};

} // namespace heatmate
