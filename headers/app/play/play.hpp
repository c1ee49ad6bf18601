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

    const GameView* game_view() const override { return &game_->view(); }
    const Commands& commands() const override { return play_commands().commands(); }
    HelpOverview help() const override;
    bool is_harmless(const CommandSpec& command) const override;
    std::optional<Question> question() const override { return entry_.question(); }
    void handle(const Intent& intent) override;
    Scene scene() const override;
    void tick() override;
    platform::Timeout next_tick() const override { return game_->next_tick(); }
    InputReadiness input_state() const override;
    bool takes_at_once(const Intent& intent) const override {
        return std::holds_alternative<intent::PlayMove>(intent) && takes_premoves();
    }
    bool interrupt() override;
    void on_cover() override;
    void on_close() override;

private:
    void run(const intent::RunCommand& invocation);
    bool takes_premoves() const;
    void take_enter();
    void take_escape();

    std::unique_ptr<LiveGame> game_;
    MoveInputHandler entry_{*game_};
    /// The move that the user has made while the opponent was thinking.
    std::optional<Move> premove_;
};

/// The game's screen: the board, the players, the moves or the result, and the buttons.
Scene scene_of(LiveGame& game);

} // namespace heatmate::app
