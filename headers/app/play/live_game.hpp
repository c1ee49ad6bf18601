#pragma once

#include "app/play/autosave.hpp"
#include "app/play/results.hpp"
#include "app/play/timer.hpp"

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
    Pacing& pacing() { return pacing_; }
    const Game& game() const { return referee_.game(); }
    Autosave& autosave() { return autosave_; }
    LiveGameStatus phase() const;

    /// Whether the game waits for a bot, or for the next game of a series.
    bool is_busy() const { return seats_.is_any_busy() || break_.is_set(); }
    /// Whether the game counts for the user's rating, and so must warn before any help.
    bool is_strictly_rated() const {
        return rating_rule_ == RatingRule::rated && autosave_.is_rated();
    }
    /// What there is to say about the result of a finished game: the rating, the next level.
    const std::vector<Text>& result_remarks() const { return result_remarks_; }
    /// The plan of another game like this one, which lacks only its players and position.
    NewGameOptions plan_for_another() const;

    /// Checks the clocks for a flag fall, and runs the timers of the seats.
    void tick();
    platform::Timeout next_tick() const;

    /// Reacts to what the player of a colour has done.
    void take(Color color, const SeatEvent& event);
    /// Plays a legal move at the end of the game.
    void play(Move move);
    /// Asks the other side to take back a pair of moves.
    void undo();
    void redo();
    /// Leaves the game, once all has been said about its result. `farewell` is said last.
    void leave(const std::string& farewell = "");

    /// Spectator controls for a game between two bots: pause, resume, or play one move and pause.
    void pause_bots();
    void resume_bots();
    void step_bots();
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
    void take_back();
    void declare(Outcome outcome);
    void remark_on_result(Text remark);
    void show_players();
    void start();
    void welcome();
    void halt();
    void note_change();
    void go_on_from_change();
    void proceed();
    void end_off_the_board();
    void finish();
    Text last_moves(int plies) const;

    AppContext& context_;
    Referee referee_;
    GameView view_;
    Pacing pacing_;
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
    RatingRule rating_rule_;
    bool returns_to_caller_;
    std::vector<Text> result_remarks_;
    /// What is to be done once the advice on the next level has been given.
    Action after_advice_;
    /// The break between two games of a series.
    PauseTimer break_{context_};
};

} // namespace heatmate::app
