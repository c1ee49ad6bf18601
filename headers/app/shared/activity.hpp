#pragma once

#include "app/shared/command.hpp"
#include "platform/event_waiter.hpp"
#include "scene/scene.hpp"

namespace heatmate::app {

/// Whether an activity can handle user input now, or the input must be queued.
enum class InputReadiness : std::uint8_t {
    /// The activity is idle until the user's next input. Only a flag fall can happen meanwhile.
    awaits_person,
    /// The activity runs by itself, as when two bots play, and accepts any input at once.
    runs_alone,
    /// The user's opponent is thinking. Moves, and commands that need the user's turn, are queued.
    opponent_thinks,
    /// A background job is running. All input is queued, except commands that interrupt it, such as
    /// `quit`.
    works,
};

/// One screen or mode of the program, such as the menu, a game or a review. An activity never
/// blocks and knows no terminal.
class Activity {
public:
    Activity() = default;
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;
    virtual ~Activity() = default;

    /// The commands that this activity handles. Any other command goes to the activity below it on
    /// the stack.
    virtual const Commands& commands() const {
        static const Commands none;
        return none;
    }
    /// Whether a command is safe to run when it was only guessed from the user's free-form words,
    /// because a wrong guess costs nothing.
    virtual bool is_harmless(const CommandSpec& command) const {
        return command.effect == CommandEffect::looks || command.effect == CommandEffect::steps ||
               command.effect == CommandEffect::covers;
    }
    /// The question that the activity is asking now, if any. Unlike a dialog, it still lets the
    /// user type commands.
    virtual std::optional<Question> question() const { return std::nullopt; }
    /// Handles one user input. A typed line that names a choice or a command has already been
    /// converted to that intent.
    virtual void handle(const Intent& /*intent*/) {}
    virtual Scene scene() const { return {}; }

    /// Handles timers that are due and the results of background jobs.
    virtual void tick() {}
    /// How long until the activity's next timer is due and `tick` must be called. Empty if there is
    /// no timer.
    virtual platform::Timeout next_tick() const { return std::nullopt; }
    virtual InputReadiness input_state() const { return InputReadiness::awaits_person; }
    /// Handles Ctrl-C. Returns whether there was work to stop; if there was none, the session ends.
    virtual bool interrupt() { return false; }
    /// Called before an overlay is closed, to put the borrowed game view back at the end of its
    /// game.
    virtual void restore_view() {}
    /// Called when the session closes the activity to go elsewhere or quit, so that it can print a
    /// last message.
    virtual void on_close() {}
};

} // namespace heatmate::app
