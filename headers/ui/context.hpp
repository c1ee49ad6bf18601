#pragma once

#include "bots/bot_factory.hpp"
#include "storage/paths.hpp"
#include "storage/settings.hpp"
#include "ui/events.hpp"
#include "ui/game/game_plan.hpp"
#include "ui/question.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace heatmate::ui {

/// What a session is given from outside, so that a test can make all of it up.
struct Surroundings {
    TimeSource now = steady_now;
    Seed seed{};
    Settings settings{};
    /// Nothing is stored where a path is empty.
    Folders folders{};
    /// The user's opening book, or null.
    std::shared_ptr<const Book> book{};
    /// What went wrong before the session began.
    std::vector<std::string> warnings{};
    /// Whether someone is watching, so that bots pause between their moves.
    bool is_watched = false;
    /// Called from any thread when the session has something to do.
    Action wake = [] {};
};

/// Where a session can go next.
struct ToMenu {};
/// The menu; or out of the program, if that was started for one game.
struct ToHome {};
enum class Exit : std::uint8_t { quit, uci, failure };
using Destination = std::variant<ToMenu, ToHome, GamePlan, Exit>;

/// A choice, and what happens when it is taken.
struct Option {
    Choice choice;
    Action act;
};

/// What the menu, the game and its commands share: the way to the player, and the way on.
class Context {
public:
    explicit Context(Surroundings surroundings);

    Instant now() const { return surroundings_.now(); }
    bool is_watched() const { return surroundings_.is_watched; }
    const Action& waker() const { return surroundings_.wake; }
    Random& random() { return random_; }
    BotOptions next_bot_options();

    const Settings& settings() const { return surroundings_.settings; }
    const Folders& folders() const { return surroundings_.folders; }
    /// Changes a setting, in the file too.
    Complaint change_setting(std::string_view key, std::string_view value);

    void tell(Event event) { events_.push_back(std::move(event)); }
    void say(std::string sentence) { tell(Notice{std::move(sentence)}); }
    /// Says what others see at a glance, in the speech style alone.
    void say_by_ear(std::string sentence);
    /// Gives each warning once.
    void warn(const std::string& text);
    std::vector<Event> take_events() { return std::exchange(events_, {}); }

    /// Makes `question` the state of the session. `on_back` is the way out without an answer.
    void ask(
        Question question, AnswerHandler on_answer, Action on_back = [] {});
    /// Asks for one of `options`. Any other answer goes to `on_other`, if there is one.
    void choose(
        Question question, std::vector<Option> options, Action on_back = [] {},
        AnswerHandler on_other = {});
    /// Asks for yes or no; Enter is no.
    void confirm(const std::string& prompt, Action on_yes, const Action& on_no,
                 AnswerHandler on_other = {});
    /// The question that waits for an answer, or null.
    const Question* question() const { return pending_ ? &pending_->question : nullptr; }
    void answer(std::string_view line);
    void withdraw_question() { pending_.reset(); }

    /// The move is made once the present event is dealt with, so no game ends its own life.
    void go(Destination destination) { destination_ = std::move(destination); }
    std::optional<Destination> take_destination() {
        return std::exchange(destination_, std::nullopt);
    }

private:
    struct Pending {
        Question question;
        AnswerHandler on_answer;
        Action on_back;
    };

    Surroundings surroundings_;
    Random random_;
    std::vector<Event> events_;
    std::set<std::string> warnings_given_;
    std::optional<Pending> pending_;
    std::optional<Destination> destination_;
};

} // namespace heatmate::ui
