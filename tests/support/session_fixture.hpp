#pragma once

#include "app/session.hpp"
#include "core/fen.hpp"
#include "support/files.hpp"
#include "views/line/line_printer.hpp"

#include <atomic>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// Someone at the keyboard of a session whose clock stands still until the test moves it.
class SessionFixture {
public:
    explicit SessionFixture(app::Destination beginning = app::ToMenu{},
                            app::SessionConfig config = {});

    /// Types each line once a person is awaited, and returns all that was printed since last time.
    std::string type(const std::vector<std::string>& lines);
    std::string type(const char* line) { return type(std::vector<std::string>{line}); }
    std::string type(std::initializer_list<const char*> lines) {
        return type(std::vector<std::string>(lines.begin(), lines.end()));
    }
    /// Moves the clock on.
    std::string let_pass(Milliseconds time);
    /// The same, leaving the events to a view.
    void move_clock(Milliseconds time);
    /// Lets the bots play until a person is awaited. It throws if that never happens.
    void wait_for_person();
    /// The same, and returns what was printed.
    std::string settle();
    std::string printed_so_far();

    app::Session& session() { return session_; }
    std::string fen() const { return to_fen(board_state().position); }
    /// It throws unless a game is on show.
    BoardState board_state() const { return session_.scene().board_state.value(); }

private:
    app::SessionConfig with_own_clock(app::SessionConfig config);

    std::atomic<Instant> now_{Instant{}};
    app::Session session_;
};

/// A game between two players as the command line names them.
app::GamePlan plan_of(std::string_view white, std::string_view black, const Game& game = Game());

/// How many lines of a text begin so.
int lines_starting(const std::string& text, std::string_view start);

} // namespace heatmate
