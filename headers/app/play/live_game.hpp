#pragma once

#include "app/play/autosave.hpp"
#include "app/play/bot_driver.hpp"
#include "app/play/results.hpp"

#include <vector>

namespace heatmate::app {

/// Where a game stands for the person at the table. Prompt, buttons and Enter all go by this.
enum class PlayPhase : std::uint8_t {
    looking_back,
    over,
    /// A loaded game has a result that the board does not show, and can be played on.
    ended_on_record,
    paused,
    bots_play,
    bot_thinks,
    person_to_move
};

/// A game in play. Each change goes to the referee and into the document, is stored, and is then
/// told.
class LiveGame {
public:
    /// Shows the position, and lets a bot begin.
    LiveGame(Context& context, const GamePlan& plan);
    LiveGame(const LiveGame&) = delete;
    LiveGame& operator=(const LiveGame&) = delete;
    /// Stores the clocks.
    ~LiveGame();

    GameView& view() { return view_; }
    Seats& seats() { return seats_; }
    BotDriver& bots() { return bots_; }
    const Game& game() const { return referee_.game(); }
    Autosave& autosave() { return autosave_; }
    PlayPhase phase() const;

    /// Attends to the clocks, and to a bot that has found its move.
    void tick();
    platform::Timeout next_tick() const;

    /// Plays a legal move at the end of the game.
    void play(Move move);
    void undo();
    void redo();
    /// Ends the game by resignation or agreement.
    void declare(Outcome outcome);
    /// The game no longer counts for the rating.
    void note_help();
    void replace_player(Color color, const PlayerSpec& player);
    void name_players(const ByColor<std::string>& names);
    /// Between two people. The next move starts the other clock, whether or not this one ran.
    void pause_clock();
    void resume_clock() { proceed(); }
    bool is_clock_paused() const {
        return phase() == PlayPhase::person_to_move && game().time_control() &&
               !referee_.is_clock_running();
    }
    /// After a game has ended. Says whether there was one more to play.
    bool start_next_of_series();

private:
    void write_down(Move move);
    void take_bots_resignation();
    void start();
    void welcome();
    void halt();
    void note_change();
    void go_on_from_change();
    void proceed();
    void end_off_the_board();
    void finish();
    std::string last_moves(int plies) const;

    Context& context_;
    Referee referee_;
    GameView view_;
    Seats seats_;
    Autosave autosave_;
    BotSeries series_;
    /// What went on from each ply that was taken back, notes and all; the nearest is last.
    std::vector<std::vector<PgnLine>> undone_;
    /// How many plies each `undo` took.
    std::vector<int> undone_steps_;
    /// Whether the running clock is a person's, and has yet to run low.
    bool warns_of_time_ = false;
    /// Whether help has cost the game its rating.
    bool was_helped_ = false;
    /// Last, so that it stops before the bots that it runs are destroyed.
    BotDriver bots_;
};

} // namespace heatmate::app
