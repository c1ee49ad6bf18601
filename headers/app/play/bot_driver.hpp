#pragma once

#include "app/play/game_players.hpp"
#include "app/shared/worker.hpp"
#include "platform/event_waiter.hpp"
#include "rules/referee.hpp"

#include <optional>

namespace heatmate::app {

/// Runs the bots of a game: each thinks on a background thread while its clock runs. Their moves
/// are delayed so that a human can follow.
class BotDriver {
public:
    /// The callbacks through which the driver reports what a bot did.
    struct BotCallbacks {
        std::function<void(Move)> on_move;
        /// Called when the referee has forfeited the game for a bot's fault, such as an illegal
        /// move.
        std::function<void(const std::string&)> on_fault;
        Action on_resignation;
    };

    BotDriver(AppContext& context, Referee& referee, GamePlayers& seats,
              const SpectatorOptions& show, BotCallbacks listener);

    /// Starts the search of the bot that is to move, unless the bots are paused.
    void take_turn();
    /// Makes the bot that is thinking play its move now.
    void hurry();
    /// Cancels the bot's search and any delayed move, and stops the clock.
    void halt();
    /// Runs `act` after a pause of three times the delay between moves, as between the games of a
    /// series.
    void after_a_break(Action act) { wait_until(context_.now() + 3 * pace_, std::move(act)); }

    /// Spectator controls for a game between two bots: pause, resume, or play one move and pause.
    void pause();
    void resume();
    void step();
    bool is_paused() const { return is_paused_; }
    Milliseconds& pace() { return pace_; }

    void tick();
    platform::Timeout next_tick() const;
    bool is_busy() const { return thinker_.is_busy() || waiting_; }
    /// The latest search report (depth, score and principal variation) of the bot that is thinking.
    const std::optional<engine::Report>& thoughts() const { return thoughts_; }

private:
    struct DelayedAction {
        Instant due;
        Action act;
    };

    /// How the bot to move imitates a human: the rating whose thinking time it copies, and the
    /// rating whose resignations it copies. An empty rating turns that behaviour off.
    struct HumanPacing {
        std::optional<Rating> thinks_like{};
        std::optional<Rating> resigns_like{};
    };

    HumanPacing human_pacing() const;
    void think();
    void resign();
    void take_answer(const BotMove& answer, Instant began);
    void wait_until(Instant due, Action act);

    AppContext& context_;
    Referee& referee_;
    GamePlayers& seats_;
    BotCallbacks listener_;
    Milliseconds pace_;
    bool is_paused_;
    /// A separate random generator for thinking times, so that a seed gives the same games whether
    /// or not they are watched.
    Random timing_random_{context_.config().seed};
    /// Set once a bot has resigned. It never resigns again, since a user who undoes a resignation
    /// wants to play the game out.
    bool has_resigned_ = false;
    std::optional<engine::Report> thoughts_;
    std::optional<DelayedAction> waiting_;
    BackgroundWorker thinker_;
};

} // namespace heatmate::app
