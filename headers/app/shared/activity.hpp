#pragma once

#include "app/shared/command.hpp"
#include "platform/event_waiter.hpp"
#include "scene/scene.hpp"

namespace heatmate::app {

/// What an activity makes of an intent that comes now.
enum class InputState : std::uint8_t {
    /// Nothing more happens without one, a falling flag aside.
    awaits_person,
    /// It goes on by itself, and takes any.
    runs_alone,
    /// Moves, and what else needs the turn, must wait.
    opponent_thinks,
    /// All must wait but what overrules.
    works,
};

/// One thing that a person does: choosing from the menu, playing, going through a review. It never
/// blocks and knows no terminal.
class Activity {
public:
    Activity() = default;
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;
    virtual ~Activity() = default;

    /// A command that is not among them goes to the activity below.
    virtual const Commands& commands() const {
        static const Commands none;
        return none;
    }
    /// Whether one of its commands costs nothing if it was not meant.
    virtual bool is_harmless(const Command& command) const {
        return command.effect == CommandEffect::looks || command.effect == CommandEffect::steps ||
               command.effect == CommandEffect::covers;
    }
    /// What it asks at the moment. Unlike a dialog, this lets commands through.
    virtual std::optional<Question> question() const { return std::nullopt; }
    /// A typed line that names a choice or a command arrives as that.
    virtual void handle(const Intent& /*intent*/) {}
    virtual Scene scene() const { return {}; }

    /// Attends to what time or a job in the background has brought.
    virtual void tick() {}
    /// How long until `tick` has something to do by itself.
    virtual platform::Timeout next_tick() const { return std::nullopt; }
    virtual InputState attention() const { return InputState::awaits_person; }
    /// Ctrl-C. Says whether there was something to stop; if not, the session ends.
    virtual bool interrupt() { return false; }
    /// Before a guest is closed: it gives the table back at the end of its game.
    virtual void tidy_up() {}
    /// Its last words, when all activities end.
    virtual void take_leave() {}
};

} // namespace heatmate::app
