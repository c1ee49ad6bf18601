#pragma once

#include "rules/game.hpp"

#include <optional>

namespace heatmate {

/// Runs one game between people or bots: plays the moves, runs the clocks and detects the end. It
/// never blocks, and the caller passes in the current time.
class Referee {
public:
    explicit Referee(Game game) : game_(std::move(game)), outcome_(game_.outcome()) {}

    const Game& game() const { return game_; }
    Color to_move() const { return game_.board().side_to_move(); }
    const std::optional<Outcome>& outcome() const { return outcome_; }

    /// Starts the clock of the side to move, if the game has a time control.
    void start_clock(Instant now);
    void stop_clock(Instant now);
    bool is_clock_running() const { return started_.has_value(); }
    Milliseconds time_left(Color color, Instant now) const;

    /// Ends the game if the side to move is out of time. Returns whether that happened.
    bool call_flag(Instant now);

    /// Plays a legal move. The opponent's clock does not run until `start_clock` is called.
    void play(Move move, Instant now);
    /// Ends the game by resignation, an agreed draw or a forfeit.
    void declare(Outcome outcome, Instant now);

    void record_forfeit(Forfeit forfeit) { game_.record_forfeit(std::move(forfeit)); }
    /// Lets the game continue past a threefold repetition or the fifty-move rule, as if neither
    /// player had claimed the draw.
    void waive_claim();
    /// Takes back plies, restores the clocks, and cancels a declared outcome such as resignation.
    void undo(int plies);
    /// Replays the ply that was last taken back, with its clock time.
    void redo();

private:
    Game game_;
    std::optional<Outcome> outcome_;
    std::optional<Instant> started_;
    /// Each side's used time below one millisecond. `Game` counts whole milliseconds, so the
    /// remainder is carried to the next move rather than lost.
    ByColor<Instant::duration> carried_{};
};

} // namespace heatmate
