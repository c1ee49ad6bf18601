#pragma once

#include "app/online/lobby.hpp"
#include "app/online/online_game.hpp"
#include "app/shared/activity.hpp"

namespace heatmate::app {

/// The screen for playing on Lichess: the lobby, and in front of it at most one game.
class OnlineScreen final : public Activity {
public:
    OnlineScreen(AppContext& context, const OpenOnline& to)
        : context_(context), lobby_(context, to),
          is_whole_program_(to.start != OpenOnline::Start::lobby) {}

    const Commands& commands() const override {
        return game_ ? online_game_commands().commands() : Lobby::command_table().commands();
    }
    HelpOverview help() const override;
    void handle(const Intent& intent) override;
    Scene scene() const override { return game_ ? scene_of(*game_) : lobby_.scene(); }
    void tick() override;
    platform::Timeout next_tick() const override {
        return game_ ? game_->next_tick() : lobby_.next_tick();
    }
    InputReadiness input_state() const override;
    /// A click is a premove, or is about the lobby as it is.
    bool takes_at_once(const Intent& /*intent*/) const override { return true; }
    bool interrupt() override { return !game_ && lobby_.stop_search(); }
    OnlineStatus online_status() const override;
    void ask_to_leave(const Destination& wanted) override;
    void on_front() override;
    /// A game that began while the user is elsewhere could not be shown.
    void on_cover() override { lobby_.disconnect(); }
    void on_return() override { lobby_.connect(); }

private:
    void handle_in_game(const Intent& intent);
    void leave_game();
    void confirm_leaving(const Action& then);

    AppContext& context_;
    Lobby lobby_;
    bool is_whole_program_;
    std::unique_ptr<OnlineGame> game_;
};

} // namespace heatmate::app
