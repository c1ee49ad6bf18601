#pragma once

#include "app/play/commands.hpp"
#include "app/play/move_entry.hpp"
#include "app/shared/activity.hpp"

#include <memory>

namespace heatmate::app {

/// The screen for playing a game, watching two bots, or stepping through a loaded game.
class PlayActivity final : public Activity {
public:
    PlayActivity(AppContext& context, const NewGameOptions& plan);

    const Commands& commands() const override { return play_commands().commands(); }
    bool is_harmless(const CommandSpec& command) const override;
    std::optional<Question> question() const override { return entry_.question(); }
    void handle(const Intent& intent) override;
    Scene scene() const override;
    void tick() override { game_->tick(); }
    platform::Timeout next_tick() const override { return game_->next_tick(); }
    InputReadiness input_state() const override;
    bool interrupt() override;
    void on_close() override;

private:
    void take_enter();

    std::unique_ptr<LiveGame> game_;
    MoveInputHandler entry_{*game_};
};

} // namespace heatmate::app
