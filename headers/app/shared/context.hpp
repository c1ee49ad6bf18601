#pragma once

#include "app/shared/destination.hpp"
#include "app/shared/dialog.hpp"
#include "bots/book/book.hpp"
#include "coach/coach_engine.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "scene/event.hpp"
#include "scene/panel.hpp"
#include "storage/paths.hpp"
#include "storage/settings.hpp"

#include <deque>
#include <set>
#include <utility>

namespace heatmate::app {

/// Everything that a session gets from outside, such as the clock, the seed and the settings, so
/// that a test can replace all of it.
struct SessionConfig {
    TimeSource now = steady_now;
    Seed seed{};
    Settings settings{};
    /// Where games and settings are stored. Nothing is stored where a path is empty.
    DataPaths folders{};
    /// The user's opening book, or null.
    std::shared_ptr<const Book> book{};
    /// Warnings from before the session began, which it shows at its start.
    std::vector<std::string> warnings{};
    /// Whether a person is watching the output, so that bots pause between their moves.
    bool is_watched = false;
    /// Wakes the event loop. It is called from any thread when the session has something to do.
    Action wake = [] {};
    std::function<std::chrono::system_clock::time_point()> date = std::chrono::system_clock::now;
    /// Whether the input comes from a person at a keyboard, and not from a script.
    bool has_keyboard = false;

    /// How many nodes the coach may search to answer a request, such as a hint.
    coach::NodeBudget effort = coach::NodeBudget::study;
    online::Network network{};
};

/// The user's ratings, kept because looking them up reads files.
struct KnownRatings {
    /// The rating that the user plays at: see `my_strength`.
    std::optional<Rating> strength{};
    /// The rating in the user's latest imported games, once the library has been asked for it.
    std::optional<Rating> imported{};
    bool has_asked_library = false;
};

/// The services that all activities share: the settings and clock, output to the user, dialogs, and
/// navigation to other screens.
class AppContext {
public:
    explicit AppContext(SessionConfig config);

    const SessionConfig& config() const { return config_; }
    Instant now() const { return config_.now(); }
    Random& random() { return random_; }
    const Settings& settings() const { return config_.settings; }
    /// Whether the user can see a panel now, so that its content is worth working out.
    bool is_shown(PanelId panel) const { return std::ranges::count(shown_panels_, panel) > 0; }
    Mailbox& mailbox() { return mailbox_; }
    /// The review of the user's older games, which goes on whatever screen is open.
    Job& archive_review() { return archive_review_; }
    /// The user's ratings, as far as they have been looked up.
    KnownRatings& known_ratings() { return known_ratings_; }
    const KnownRatings& known_ratings() const { return known_ratings_; }
    /// A sentence as this user reads it: with its moves in words, if the settings ask for that.
    Text worded(const Text& text) const {
        return settings().moves == MoveWording::words ? text.for_beginners() : text;
    }
    /// Changes a setting, and saves it in the settings file.
    std::optional<Error> change_setting(std::string_view key, std::string_view value);
    /// Adds a name to those under which the user plays in imported games.
    void add_my_name(const std::string& name);

    /// Queues an event for the view to show.
    void tell(Event event);
    /// The command `again`: repeats all output since the user's previous input, except boards.
    void say_again();
    void say(Text text, Notice::Kind kind = Notice::Kind::sentence) {
        tell(Notice{std::move(text), kind});
    }
    /// Tells what the screen's panels show anyway, for the views that have none.
    void narrate(Text text) { say(std::move(text), Notice::Kind::narration); }
    void complain(const Error& error) { say(capitalized(error.message) + "."); }
    void warn(const std::string& text) { say("Warning: " + text, Notice::Kind::warning); }
    /// Prints a warning only the first time, for a problem that would otherwise be reported after
    /// every move.
    void warn_once(const std::string& text);
    std::vector<Event> take_events() { return std::exchange(events_, {}); }
    Dialog& dialog() { return dialog_; }

    /// Asks the session to go to another screen. It does so only after the current input is
    /// handled, so that no activity destroys itself.
    void go(Destination destination) { destinations_.push_back(std::move(destination)); }

private:
    friend class Session;

    void begin_exchange() { is_latest_old_ = true; }
    std::optional<Error> open_tablebases_of_settings() const;
    std::optional<Error> change_tablebases(std::string_view folders);

    SessionConfig config_;
    Random random_;
    Mailbox mailbox_{config_.wake};
    Job archive_review_{mailbox_, Job::Delivery::at_once};
    std::vector<PanelId> shown_panels_;
    KnownRatings known_ratings_;
    std::vector<Event> events_;
    std::deque<Event> latest_;
    /// Whether the messages kept for `again` predate the user's last input, so that the next
    /// message replaces them.
    bool is_latest_old_ = false;
    std::set<std::string> warnings_given_;
    Dialog dialog_{*this};
    std::deque<Destination> destinations_;
};

} // namespace heatmate::app
