#pragma once

#include "rules/game.hpp"

#include <optional>

namespace heatmate {

/// Conducts one game, between people or bots: its turns, its clocks and its end. It never waits,
/// and is handed the time.
class Referee {
public:
    explicit Referee(Game game) : game_(std::move(game)), outcome_(game_.outcome()) {}

    const Game& game() const { return game_; }
    Color to_move() const { return game_.board().side_to_move(); }
    const std::optional<Outcome>& outcome() const { return outcome_; }

    /// The side to move is ready, so its time runs, if the game has clocks.
    void start_clock(Instant now);
    void stop_clock(Instant now);
    bool is_clock_running() const { return started_.has_value(); }
    Milliseconds time_left(Color color, Instant now) const;

    /// Ends the game if the side to move is out of time, and says whether it did.
    bool call_flag(Instant now);

    /// Plays a legal move. The other clock waits for `start_clock`.
    void play(Move move, Instant now);
    /// Ends the game by resignation, an agreed draw or a forfeit.
    void declare(Outcome outcome, Instant now);

    void blame(Forfeit incident) { game_.blame(std::move(incident)); }
    /// Lets the game go on past a repetition or fifty moves, as between players who claimed no
    /// draw.
    void waive_claim();
    /// Takes plies back with their times, and withdraws a declared end.
    void undo(int plies);
    /// Plays the ply that was last taken back, with its time.
    void redo();

private:
    Game game_;
    std::optional<Outcome> outcome_;
    std::optional<Instant> started_;
    /// The game keeps whole milliseconds. What is left over is carried on, so that none is lost.
    ByColor<Instant::duration> carried_{};
};

} // namespace heatmate
