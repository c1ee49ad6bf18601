#pragma once

#include "bots/bot.hpp"
#include "bots/outside/engine_command.hpp"
#include "platform/child_process.hpp"
#include "platform/waiter.hpp"

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace heatmate {

/// An installed UCI engine as a player. Nothing it says is trusted: when it is missing, dies, hangs
/// or cheats, that comes back as a failure with its name, and it is started anew for the next move.
class OutsideEngine final : public Bot {
public:
    /// How long it may take to start, or to move beyond its time in a game without clocks.
    static constexpr Milliseconds usual_patience{10'000};

    explicit OutsideEngine(EngineCommand command, Milliseconds patience = usual_patience)
        : command_(std::move(command)), patience_(patience) {}
    ~OutsideEngine() override;

    std::optional<BotFailure> get_ready(const Thinking& thinking) override;
    BotMove choose_move(const Game& game, const Thinking& thinking) override;

private:
    using Words = std::vector<std::string>;
    using Listener = std::function<void(const Words&)>;

    /// Sends a request, and reads lines until the one that begins with `answer`.
    Expected<Words, BotFailure> ask(const std::string& request, std::string_view answer,
                                    Milliseconds time, const std::stop_token& stop,
                                    const Listener& listen = {});
    BotFailure give_up(BotFailure::Kind kind, const std::string& what);

    EngineCommand command_;
    Milliseconds patience_;
    platform::Waiter waiter_;
    std::optional<platform::ChildProcess> process_;
};

} // namespace heatmate
