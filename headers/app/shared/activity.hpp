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
    /// An opponent is thinking, or a long job is running. The user can look around, but moves and
    /// the commands that need the result are queued.
    works_behind,
    /// A short job is running. All input is queued, except commands that overrule it, such as
    /// `quit`.
    works,
};

/// What an activity has to do with a game against a person on a site, where help is forbidden.
enum class OnlineStatus : std::uint8_t {
    offline,
    /// The activity offers no help of any kind, so it works while another copy is playing.
    in_lobby,
    /// A game without a running clock is open. No loosely understood phrase may move.
    in_game,
    /// A game's clock is running. The session allows no other screen.
    on_the_clock,
};

/// The first page of help on a screen: how it works, and the few commands that matter now.
struct HelpOverview {
    std::string lead{};
    /// The names of the commands, separated by spaces.
    std::string_view commands{};
    /// Words that are typed like commands, but answer the screen's question.
    std::vector<TextPageEntry> answers{};
};

/// One screen of the program, such as the menu, a game or a review. An activity never blocks, knows
/// no terminal, and does not know which view shows it.
class Activity {
public:
    Activity() = default;
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;
    virtual ~Activity() = default;

    virtual Tab tab() const { return Tab::play; }
    /// Whether this is the screen that its tab opens with.
    virtual bool is_home_of_tab() const { return false; }
    /// The game on this activity's board, or null.
    virtual const GameView* game_view() const { return nullptr; }

    /// The commands that this activity handles. An overlay also has those of the activity that it
    /// lies on.
    virtual const Commands& commands() const {
        static const Commands none;
        return none;
    }
    virtual HelpOverview help() const { return {}; }
    /// Whether a command is safe to run when it was only guessed from the user's free-form words,
    /// because a wrong guess costs nothing.
    virtual bool is_harmless(const CommandSpec& command) const {
        return command.effect == CommandEffect::looks || command.effect == CommandEffect::steps ||
               command.effect == CommandEffect::covers || command.effect == CommandEffect::switches;
    }
    /// The question that the activity is asking now, if any. Unlike a dialog, it still lets the
    /// user type commands.
    virtual std::optional<Question> question() const { return std::nullopt; }
    /// Handles one user input. A typed line that names a choice or a command has already been
    /// converted to that intent.
    virtual void handle(const Intent& /*intent*/) {}
    virtual Scene scene() const { return {}; }

    /// Handles the timers that are due. Every open activity is ticked, also while it is covered.
    virtual void tick() {}
    /// How long until the activity's next timer is due. Empty if there is no timer.
    virtual platform::Timeout next_tick() const { return std::nullopt; }
    virtual InputReadiness input_state() const { return InputReadiness::awaits_person; }
    /// Whether a click or a key is handled even while the activity is busy, because it refers to
    /// what is on the screen now, as a premove does.
    virtual bool takes_at_once(const Intent& /*intent*/) const { return false; }
    /// Whether closing the activity would lose something, such as an import that is half done.
    virtual bool has_work_in_progress() const { return false; }
    /// Handles Ctrl-C. Returns whether there was work to stop; if there was none, the session ends.
    virtual bool interrupt() { return false; }

    virtual OnlineStatus online_status() const { return OnlineStatus::offline; }
    /// Called instead of going to `wanted`, while the activity is `on_the_clock`.
    virtual void ask_to_leave(const Destination& /*wanted*/) {}

    /// Called after each tick while the activity is on top and no dialog is open, so that it can
    /// ask its own.
    virtual void on_front() {}
    /// Called when another screen covers the activity, and when it comes to the top again.
    virtual void on_cover() {}
    virtual void on_return() {}
    /// Called before an overlay is closed, to put the borrowed game view back as it was.
    virtual void restore_view() {}
    /// Called when the session closes the activity to go elsewhere or quit, so that it can print a
    /// last message.
    virtual void on_close() {}
};

} // namespace heatmate::app
