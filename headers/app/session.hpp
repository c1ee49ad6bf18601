#pragma once

#include "app/practice/practice.hpp"
#include "app/shared/activity.hpp"
#include "app/shared/phrases.hpp"
#include "app/shared/screen_stack.hpp"

#include <deque>
#include <vector>

namespace heatmate::app {

/// The whole interactive program as a state machine: user input (intents), timer ticks and Ctrl-C
/// go in, and events and scenes to draw come out. It never waits for input and knows no terminal,
/// so every view and every test drives the same code.
class Session {
public:
    /// Starts a session at `beginning`. A session that does not begin at the menu quits when its
    /// one game is left.
    explicit Session(SessionConfig config, Destination beginning = GoToMenu{});

    void handle(const Intent& intent);
    /// Runs the timers that are due, and takes in the results of background jobs.
    void tick();
    /// Handles Ctrl-C: stops the work in progress, or quits if there is none.
    void interrupt();
    /// Tells the session which panels the user can see, so that it works out their content.
    void set_visible_panels(std::vector<PanelId> panels);

    std::vector<Event> take_events() { return context_.take_events(); }
    Scene scene() const;
    /// How long the event loop may sleep before calling `tick`, unless `SessionConfig::wake` is
    /// called first.
    platform::Timeout next_tick() const;
    /// Whether the session is idle until the user's next input. Only a flag fall can happen
    /// meanwhile.
    bool awaits_person() const {
        return is_barred_ || input_state() == InputReadiness::awaits_person;
    }
    /// Why the session ended. Empty while it is running.
    const std::optional<SessionEnd>& exit() const { return exit_; }

private:
    struct Navigator;

    /// A command that can be used now, and the activity that has it. The commands that work
    /// everywhere have no owner.
    struct OwnedCommand {
        const CommandSpec* spec = nullptr;
        Activity* owner = nullptr;
    };

    Activity& top() const { return *stack_.top().activity; }
    std::optional<Question> question() const;
    InputReadiness input_state() const;
    OwnedCommand command_of(const Intent& intent) const;
    AvailableCommands available_commands() const;
    bool dialog_allows(const CommandSpec& command) const;

    // What a typed line means: see typed_lines.cpp.
    Intent interpret(const Intent& intent) const;
    intent::RunCommand invocation_in(std::string_view line) const;
    std::optional<Intent> command_for(const std::string& line) const;
    bool is_about_question(const intent::RunCommand& invocation) const;
    std::optional<Intent> in_own_words(const std::string& line) const;
    std::optional<Intent> intent_for(const PhraseMeaning& meaning, std::string_view line) const;

    // The two guards of fair play: see fair_play.cpp.
    bool is_allowed(const CommandSpec& global_command) const;
    void check_for_game_elsewhere();
    void handle_while_barred(const Intent& intent);
    static Scene barred_scene();

    bool must_wait(const Intent& given);
    void act_on(const Intent& intent);
    void run(const Intent& intent, const OwnedCommand& command);
    // Going from screen to screen: see navigation.cpp.
    void follow_destinations();
    /// Ends the session at once, without a question.
    void quit();

    AppContext context_;
    /// The stack is never empty once the session has begun.
    ScreenStack stack_;
    /// Input that the user typed ahead while a bot or the coach was thinking, queued until it can
    /// be handled.
    std::deque<Intent> waiting_;
    bool is_for_one_game_ = true;
    /// Whether another copy of the program is in an online game. Nothing is shown or done
    /// meanwhile.
    bool is_barred_ = false;
    std::optional<SessionEnd> exit_;
};

} // namespace heatmate::app
