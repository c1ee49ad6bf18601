#pragma once

#include "app/play/commands.hpp"
#include "app/play/move_entry.hpp"
#include "app/shared/activity.hpp"

#include <memory>

namespace heatmate::app {

/// Playing or watching a game, and looking through a loaded one.
class Play final : public Activity {
public:
    Play(Context& context, const GamePlan& plan);

    const Commands& commands() const override { return play_commands().commands(); }
    bool is_harmless(const Command& command) const override;
    std::optional<Question> question() const override { return entry_.question(); }
    void handle(const Intent& intent) override;
    Scene scene() const override;
    void tick() override { game_->tick(); }
    platform::Timeout next_tick() const override { return game_->next_tick(); }
    InputState attention() const override;
    bool interrupt() override;
    void take_leave() override;

private:
    void take_enter();

    std::unique_ptr<LiveGame> game_;
    MoveEntry entry_{*game_};
};

} // namespace heatmate::app
