#pragma once

#include "bots/bot.hpp"
#include "bots/player.hpp"
#include "platform/waiter.hpp"
#include "ui/context.hpp"
#include "ui/events.hpp"
#include "ui/game/coaching.hpp"
#include "ui/game/game_plan.hpp"
#include "ui/game/scribe.hpp"
#include "ui/game/seats.hpp"
#include "ui/game/series.hpp"
#include "ui/game/timeline.hpp"
#include "ui/question.hpp"
#include "ui/worker.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace heatmate::ui {

/// What the player has switched on and off for this game.
struct Display {
    Color bottom = Color::white;
    bool shows_score = true;
    /// The line that the bot expects, which spoils a game against it.
    bool shows_thinking = false;
};

/// Runs one game: whose turn it is, the bots, the clocks and the end. It never blocks and knows
/// no terminal. Commands act through it.
class GameController {
public:
    GameController(Context& context, const GamePlan& plan);

    /// Shows the position, and lets a bot begin.
    void start();
    /// Attends to the clocks, and to a bot that has found its move.
    void tick();
    /// How long until `tick` has something to do by itself.
    platform::Timeout next_tick() const;

    /// How long until a running clock shows another time.
    platform::Timeout next_change_of_clock_face() const;

    Context& context() { return context_; }
    const Timeline& timeline() const { return timeline_; }
    const Game& game() const { return timeline_.game(); }
    /// The board on show, which is an earlier one while the player looks back.
    const Board& board() const { return timeline_.viewed().board(); }
    const Seats& seats() const { return seats_; }
    Display& display() { return display_; }
    const Display& display() const { return display_; }

    Coaching& coaching() { return coaching_; }
    const Coaching& coaching() const { return coaching_; }
    PgnGame record() const { return scribe_.record(game(), seats_); }
    /// How a loaded game ended, where the board does not show it and nobody has played on.
    std::optional<GameResult> recorded_result() const {
        return is_over() || !awaits_person() ? std::nullopt : scribe_.recorded_result();
    }
    /// What the bot that is thinking has found so far.
    const std::optional<engine::Report>& thoughts() const { return thoughts_; }

    bool is_over() const { return outcome_.has_value(); }
    bool is_paused() const { return is_paused_; }
    /// Whether nothing more happens until a person says something.
    bool awaits_person() const { return !thinker_.is_busy() && !waiting_ && !coaching_.is_busy(); }
    Milliseconds time_left(Color color) const;
    const std::optional<Score>& score() const { return score_; }
    Milliseconds pace() const { return pace_; }

    /// Plays a legal move for the side to move.
    void play(Move move);
    void undo();
    void redo();
    /// Ends the game by resignation, agreement or a fallen flag.
    void declare(Outcome outcome);
    /// Asks the bot that plays `side`, which is not thinking.
    bool bot_accepts_draw(Color side) { return seats_.bot(side).accepts_draw(game(), side); }
    void replace_player(Color color, const PlayerSpec& player);
    /// Shows the position after so many plies, with some squares pointed out.
    void view(std::size_t plies, std::vector<Square> marked = {});
    void show_board(BoardShown::Cause cause = BoardShown::Cause::change);

    /// For two bots: stop, go on, or play one move and stop.
    void pause();
    void resume();
    void step();
    void set_pace(Milliseconds pace) { pace_ = pace; }
    /// Makes the bot that is thinking move now.
    void hurry() { thinker_.hurry(); }

    /// Stops everything and stores the clocks, before the game is left.
    void close();

private:
    /// Something that is held back so that a spectator can follow.
    struct Waiting {
        Instant due;
        Action act;
    };

    void halt();
    void note_change();
    void settle_position();
    void update_score();
    void proceed(BoardShown::Cause cause = BoardShown::Cause::change);
    void finish();
    void start_next_of_series();
    void start_thinking();
    void take_bot_move(const BotMove& move, Instant began);
    void wait_until(Instant due, Action act);
    void start_clock();
    void stop_clock();
    bool flag_has_fallen() const;

    Context& context_;
    Timeline timeline_;
    Seats seats_;
    Scribe scribe_;
    Coaching coaching_;
    Series series_;
    Display display_;
    Milliseconds pace_;
    bool is_paused_;
    std::optional<Outcome> outcome_;
    std::optional<Score> score_;
    std::optional<engine::Report> thoughts_;
    std::optional<Instant> clock_started_;
    /// Whether the running clock is a person's, and has yet to run low.
    bool warns_of_time_ = false;
    std::optional<Waiting> waiting_;
    /// Last, so that it stops before the bots that it runs are destroyed.
    Worker thinker_;
};

} // namespace heatmate::ui
