#pragma once

#include "app/play/autosave.hpp"
#include "app/play/bot_driver.hpp"
#include "app/play/results.hpp"

#include <vector>

namespace heatmate::app {

/// The state of a game as the user sees it, such as "the bot is thinking" or "over". It decides the
/// prompt, the buttons and what Enter does.
enum class LiveGameStatus : std::uint8_t {
    looking_back,
    over,
    /// A loaded game has a result that the position does not force, such as a resignation, so it
    /// can be played on.
    ended_on_record,
    paused,
    bots_play,
    bot_thinks,
    person_to_move
};

/// A game being played. Each change is applied to the referee and the PGN, then autosaved, and only
/// then shown to the user.
class LiveGame {
public:
    /// Starts the game: shows the position and, if a bot is to move, starts its search.
    LiveGame(AppContext& context, const NewGameOptions& plan);
    LiveGame(const LiveGame&) = delete;
    LiveGame& operator=(const LiveGame&) = delete;
    /// Autosaves the clock times as the game is closed.
    ~LiveGame();

    GameView& view() { return view_; }
    GamePlayers& seats() { return seats_; }
    BotDriver& bots() { return bots_; }
    const Game& game() const { return referee_.game(); }
    Autosave& autosave() { return autosave_; }
    LiveGameStatus phase() const;

    /// Checks the clocks for a flag fall, and plays the move of a bot that has finished thinking.
    void tick();
    platform::Timeout next_tick() const;

    /// Plays a legal move at the end of the game.
    void play(Move move);
    void undo();
    void redo();
    /// Ends the game by resignation or agreement.
    void declare(Outcome outcome);
    /// Records that the user got help, such as a hint or an undo, so the game no longer counts
    /// towards their rating.
    void note_help();
    void replace_player(Color color, const PlayerSpec& player);
    void name_players(const ByColor<std::string>& names);
    /// Pauses the clock in a game between two humans. The next move starts the opponent's clock,
    /// whether or not this one was resumed.
    void pause_clock();
    void resume_clock() { proceed(); }
    bool is_clock_paused() const {
        return phase() == LiveGameStatus::person_to_move && game().time_control() &&
               !referee_.is_clock_running();
    }
    /// Starts the next game of a series between two bots, after one has ended. Returns false if no
    /// game is left.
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

    AppContext& context_;
    Referee referee_;
    GameView view_;
    GamePlayers seats_;
    Autosave autosave_;
    BotSeries series_;
    /// For `redo`: the moves, variations and comments removed by each undone ply. The most recently
    /// undone is last.
    std::vector<std::vector<PgnLine>> undone_;
    /// How many plies each `undo` took back, so that `redo` replays as many.
    std::vector<int> undone_steps_;
    /// Whether a low-time warning is still to be given: a human's clock is running and has over ten
    /// seconds left.
    bool warns_of_time_ = false;
    /// Whether the game became unrated because the user got help.
    bool was_helped_ = false;
    /// The bot driver is declared last, so that its thread stops before the bots that it runs are
    /// destroyed.
    BotDriver bots_;
};

} // namespace heatmate::app
