#pragma once

#include "app/play/seats.hpp"
#include "app/shared/worker.hpp"
#include "platform/event_waiter.hpp"
#include "rules/referee.hpp"

#include <optional>

namespace heatmate::app {

/// Lets the bots of a game think, on a thread and on the referee's clock, and holds their moves
/// back so that a person can follow.
class BotDriver {
public:
    struct Listener {
        std::function<void(Move)> on_move;
        /// The referee has ended the game for a bot's fault.
        std::function<void(const std::string&)> on_fault;
        Action on_resignation;
    };

    BotDriver(Context& context, Referee& referee, Seats& seats, const SpectatorOptions& show,
              Listener listener);

    /// Lets the bot that is to move think, unless the bots are paused.
    void take_turn();
    /// Makes it move now.
    void hurry();
    /// Drops whatever is under way, and stops the clock.
    void halt();
    /// Does something a few moves' time from now.
    void after_a_break(Action act) { wait_until(context_.now() + 3 * pace_, std::move(act)); }

    /// For two bots: stop, go on, or play one move and stop.
    void pause();
    void resume();
    void step();
    bool is_paused() const { return is_paused_; }
    Milliseconds& pace() { return pace_; }

    void tick();
    platform::Timeout next_tick() const;
    bool is_busy() const { return thinker_.is_busy() || waiting_; }
    /// What the bot that is thinking has found so far.
    const std::optional<engine::Report>& thoughts() const { return thoughts_; }

private:
    struct Waiting {
        Instant due;
        Action act;
    };

    /// The rating by which the bot to move takes its time, and that by which it resigns.
    struct Manners {
        std::optional<Rating> muses{};
        std::optional<Rating> resigns{};
    };

    Manners manners() const;
    void think();
    void resign();
    void take_answer(const BotMove& answer, Instant began);
    void wait_until(Instant due, Action act);

    Context& context_;
    Referee& referee_;
    Seats& seats_;
    Listener listener_;
    Milliseconds pace_;
    bool is_paused_;
    /// Its own, so that a seed gives the same games whether or not they are watched.
    Random whim_{context_.config().seed};
    /// Whoever takes a resignation back wants to play the game out.
    bool has_resigned_ = false;
    std::optional<engine::Report> thoughts_;
    std::optional<Waiting> waiting_;
    Worker thinker_;
};

} // namespace heatmate::app
