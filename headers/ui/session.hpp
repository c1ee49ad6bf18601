#pragma once

#include "platform/line_reader.hpp"
#include "platform/waiter.hpp"
#include "storage/settings.hpp"
#include "ui/context.hpp"
#include "ui/events.hpp"
#include "ui/game/controller.hpp"
#include "ui/game/game_plan.hpp"
#include "ui/question.hpp"

#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace heatmate::ui {

/// The longest line that can be typed.
inline constexpr std::size_t longest_typed_line = 64UL * 1024;

struct LastUnfinishedGame {};
/// A session begins at the menu, or is for one game.
using Beginning = std::variant<ToMenu, GamePlan, LastUnfinishedGame>;

/// The whole program as a state machine: lines, ticks and interrupts go in, and events come out.
/// It never blocks and knows no terminal, so every view, and every test, drives the same one.
class Session {
public:
    explicit Session(Surroundings surroundings, Beginning beginning = ToMenu{});

    void submit(const platform::Line& line);
    void tick();
    /// Ctrl-C: it stops what is under way, or else quits.
    void interrupt();
    void quit();

    std::vector<Event> take_events() { return context_.take_events(); }
    /// How long until `tick` is due, unless the waker is called first.
    platform::Timeout next_tick() const { return game_ ? game_->next_tick() : std::nullopt; }
    /// Whether nothing more happens until a line is submitted, a falling flag aside.
    bool awaits_person() const;
    /// Set once the session has ended.
    const std::optional<Exit>& exit() const { return exit_; }

    const Settings& settings() const { return context_.settings(); }
    const Question* question() const { return context_.question(); }
    /// The game in hand, or null in the menu.
    const GameController* game() const { return game_.get(); }
    std::string prompt() const;

private:
    bool must_wait(std::string_view line);
    void act_on(std::string_view line);
    void travel();
    void open(const GamePlan& plan);

    Context context_;
    std::unique_ptr<GameController> game_;
    /// What was typed ahead while a bot thought.
    std::deque<std::string> waiting_lines_;
    bool is_for_one_game_;
    std::optional<Exit> exit_;
};

} // namespace heatmate::ui
