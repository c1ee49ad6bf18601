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

/// Drives an interactive session with typed lines. Its clock stands still until the test advances
/// it.
class SessionFixture {
public:
    explicit SessionFixture(app::Destination beginning = app::GoToMenu{},
                            app::SessionConfig config = {});

    /// Types each line once the session waits for the user, and returns the output since it was
    /// last collected.
    std::string type(const std::vector<std::string>& lines);
    std::string type(const char* line) { return type(std::vector<std::string>{line}); }
    std::string type(std::initializer_list<const char*> lines) {
        return type(std::vector<std::string>(lines.begin(), lines.end()));
    }
    /// Advances the session's clock, and returns the output.
    std::string let_pass(Milliseconds time);
    /// Advances the session's clock, leaving the resulting events for a view to collect.
    void move_clock(Milliseconds time);
    /// Lets the bots play until the session waits for the user. Throws if that never happens.
    void wait_for_person();
    /// Lets the bots play until the session waits for the user, and returns the output.
    std::string settle();
    std::string printed_so_far();

    app::Session& session() { return session_; }
    std::string fen() const { return to_fen(board_state().position); }
    /// The state of the board on screen. Throws if no board is shown.
    BoardState board_state() const { return session_.scene().board_state.value(); }

private:
    app::SessionConfig with_own_clock(app::SessionConfig config);

    std::atomic<Instant> now_{Instant{}};
    app::Session session_;
};

/// Sets up a game between two players given in command-line form, such as "human" or "level:4".
app::NewGameOptions plan_of(std::string_view white, std::string_view black,
                            const Game& game = Game());

/// Counts the lines of a text that begin with `start`.
int lines_starting(const std::string& text, std::string_view start);

} // namespace heatmate
