#pragma once

#include "app/shared/destination.hpp"
#include "app/shared/dialog.hpp"
#include "bots/book/book.hpp"
#include "coach/analyst.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "scene/event.hpp"
#include "storage/paths.hpp"
#include "storage/settings.hpp"

#include <deque>
#include <set>
#include <utility>

namespace heatmate::app {

/// What a session is given from outside, so that a test can make all of it up.
struct SessionConfig {
    TimeSource now = steady_now;
    Seed seed{};
    Settings settings{};
    /// Nothing is stored where a path is empty.
    DataPaths folders{};
    /// The user's opening book, or null.
    std::shared_ptr<const Book> book{};
    /// What went wrong before the session began.
    std::vector<std::string> warnings{};
    /// Whether someone is watching, so that bots pause between their moves.
    bool is_watched = false;
    /// Called from any thread when the session has something to do.
    Action wake = [] {};
    std::function<std::chrono::system_clock::time_point()> date = std::chrono::system_clock::now;
    /// Whether the input comes from a person, and not from a script.
    bool has_keyboard = false;
    /// Whether the terminal can show a full screen, should the settings ask for one.
    bool can_fill_screen = false;
    /// What the coach spends on a question.
    coach::NodeBudget effort = coach::NodeBudget::study;
};

/// What all activities share: the world outside, the way to the person, and the way on.
class Context {
public:
    explicit Context(SessionConfig config);

    const SessionConfig& config() const { return config_; }
    Instant now() const { return config_.now(); }
    Random& random() { return random_; }
    const Settings& settings() const { return config_.settings; }
    /// Whether scenes are drawn as they change, so that what changes all the time is no flood.
    bool is_full_screen() const {
        return config_.can_fill_screen && settings().appearance().wants_full_screen();
    }
    /// Changes a setting, in the file too.
    std::optional<Error> change_setting(std::string_view key, std::string_view value);

    void tell(Event event);
    /// All that was told since the person last did something, but the boards.
    void say_again();
    void say(Text text, Notice::Kind kind = Notice::Kind::sentence) {
        tell(Notice{std::move(text), kind});
    }
    void complain(const Error& error) { say(capitalized(error.message) + "."); }
    void warn(const std::string& text) { say("Warning: " + text, Notice::Kind::warning); }
    /// For what would else be said again after every move.
    void warn_once(const std::string& text);
    std::vector<Event> take_events() { return std::exchange(events_, {}); }
    Dialog& dialog() { return dialog_; }

    /// The session goes there once the present event is dealt with, so no activity ends its own
    /// life.
    void go(Destination destination) { destinations_.push_back(std::move(destination)); }

private:
    friend class Session;

    void begin_exchange() { is_latest_old_ = true; }

    SessionConfig config_;
    Random random_;
    std::vector<Event> events_;
    std::deque<Event> latest_;
    /// It gives way to the next thing that is told.
    bool is_latest_old_ = false;
    std::set<std::string> warnings_given_;
    Dialog dialog_{*this};
    std::deque<Destination> destinations_;
};

} // namespace heatmate::app
