#pragma once

#include "app/shared/activity.hpp"
#include "app/shared/phrases.hpp"

#include <deque>
#include <memory>
#include <optional>
#include <vector>

namespace heatmate::app {

/// The whole interactive program as a state machine: user input (intents), timer ticks and Ctrl-C
/// go in, and events and scenes to draw come out. It never blocks and knows no terminal, so every
/// view and every test drives the same code.
class Session {
public:
    /// Starts a session at `beginning`. A session that does not begin at the menu quits when its
    /// one game is left.
    explicit Session(SessionConfig config, Destination beginning = GoToMenu{});
    ~Session() { close_all(); }

    void handle(const Intent& intent);
    void tick();
    /// Handles Ctrl-C: stops the work in progress, or quits if there is none.
    void interrupt();

    std::vector<Event> take_events() { return context_.take_events(); }
    Scene scene() const;
    /// How long the event loop may sleep before calling `tick`, unless `SessionConfig::wake` is
    /// called first.
    platform::Timeout next_tick() const { return activities_.front()->next_tick(); }
    /// Whether the session is idle until the user's next input. Only a flag fall can happen
    /// meanwhile.
    bool awaits_person() const { return input_state() == InputReadiness::awaits_person; }
    /// Why the session ended. Empty while it is running.
    const std::optional<SessionEnd>& exit() const { return exit_; }

private:
    struct ActivityOpener;

    Activity& top() const { return *activities_.back(); }
    std::optional<Question> question() const;
    InputReadiness input_state() const;
    Activity* owner_of(const Intent& intent) const;
    Intent interpret(const Intent& intent) const;
    std::optional<Intent> command_for(const std::string& line) const;
    bool is_about_question(const intent::RunCommand& invocation) const;
    std::optional<Intent> in_own_words(const std::string& line) const;
    std::optional<Intent> intent_for(const PhraseMeaning& meaning, std::string_view line) const;
    bool must_wait(const Intent& intent);
    void act_on(const Intent& intent);
    void pass_down(const Intent& intent, Activity& owner);
    void follow_destinations();
    void close_down_to(std::size_t count);
    void close_all();
    void resume_suspended();

    AppContext context_;
    /// The stack of open activities. The first owns the game view, and any others are overlays on
    /// it. The stack is never empty.
    std::vector<std::unique_ptr<Activity>> activities_;
    /// The activity stacks that are suspended until the current one ends. They get no input and no
    /// ticks.
    std::vector<std::vector<std::unique_ptr<Activity>>> suspended_;
    /// Input that the user typed ahead while a bot or the coach was thinking, queued until it can
    /// be handled.
    std::deque<Intent> waiting_;
    bool is_for_one_game_ = true;
    std::optional<SessionEnd> exit_;
};

} // namespace heatmate::app
