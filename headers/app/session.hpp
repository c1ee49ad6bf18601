#pragma once

#include "app/shared/activity.hpp"
#include "app/shared/phrases.hpp"

#include <deque>
#include <memory>
#include <optional>
#include <vector>

namespace heatmate::app {

/// The whole program as a state machine: intents, ticks and interrupts go in, and events and scenes
/// come out. It never blocks and knows no terminal, so every view, and every test, drives the same
/// one.
class Session {
public:
    /// One that does not begin at the menu is for one game.
    explicit Session(SessionConfig config, Destination beginning = ToMenu{});
    ~Session() { close_all(); }

    void handle(const Intent& intent);
    void tick();
    /// Ctrl-C: it stops what is under way, or else quits.
    void interrupt();

    std::vector<Event> take_events() { return context_.take_events(); }
    Scene scene() const;
    /// How long until `tick` is due, unless the waker is called first.
    platform::Timeout next_tick() const { return activities_.front()->next_tick(); }
    /// Whether nothing more happens without an intent, a falling flag aside.
    bool awaits_person() const { return attention() == InputState::awaits_person; }
    /// Set once the session has ended.
    const std::optional<Exit>& exit() const { return exit_; }

private:
    struct Opener;

    Activity& top() const { return *activities_.back(); }
    std::optional<Question> question() const;
    InputState attention() const;
    Activity* owner_of(const Intent& intent) const;
    Intent understood(const Intent& intent) const;
    std::optional<Intent> order_for(const std::string& line) const;
    bool is_about_question(const intent::RunCommand& order) const;
    std::optional<Intent> in_own_words(const std::string& line) const;
    std::optional<Intent> intent_for(const Meaning& meaning, std::string_view line) const;
    bool must_wait(const Intent& intent);
    void act_on(const Intent& intent);
    void pass_down(const Intent& intent, Activity& owner);
    void travel();
    void close_down_to(std::size_t count);
    void close_all();
    void uncover();

    Context context_;
    /// The first has the table, and any others are its guests. It is never empty.
    std::vector<std::unique_ptr<Activity>> activities_;
    /// Those that wait for the present ones to end. They get no intent and no tick.
    std::vector<std::vector<std::unique_ptr<Activity>>> covered_;
    /// What came ahead of its turn while a bot or the coach was at work.
    std::deque<Intent> waiting_;
    bool is_for_one_game_ = true;
    std::optional<Exit> exit_;
};

} // namespace heatmate::app
