#pragma once

#include "rules/clock.hpp"
#include "rules/outcome.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace heatmate {

/// The most plies that one game may have.
inline constexpr int longest_game = 20'000;

/// A move that was played, and the time that its player had left afterwards.
struct Turn {
    Move move;
    Milliseconds time_left{};
};

/// What a bot did wrong to end a game.
struct Forfeit {
    /// As PGN's Termination tag has it: "rules infraction".
    std::string termination;
    std::string account;
};

/// One game: its board, and beside it the moves and clock times for redo, PGN and the engine.
/// The board never reads those.
class Game {
public:
    explicit Game(const Board& start = Board(), std::optional<TimeControl> control = std::nullopt);

    const Board& board() const { return board_; }
    const Setup& start() const { return start_; }
    Board starting_board() const;
    std::span<const Turn> turns() const { return turns_; }
    GameLine line() const;

    /// The end that was declared, or else the one on the board.
    std::optional<Outcome> outcome() const;

    /// Whether the game ended by something other than a move.
    bool ended_off_the_board() const { return declared_.has_value(); }

    /// Ends the game by resignation, agreement or a fallen flag.
    void declare(Outcome outcome) { declared_ = outcome; }
    void blame(Forfeit incident) { incident_ = std::move(incident); }
    const std::optional<Forfeit>& incident() const { return incident_; }

    /// Withdraws a declared end, and gives the side to move back the time that its turn began with.
    void reopen();

    const std::optional<TimeControl>& time_control() const { return control_; }

    /// The time on a side's clock; zero in a game without clocks.
    Milliseconds time_left(Color color) const;

    /// The stage of the clock that a side is in, with the moves that are left of it. There must be
    /// clocks.
    TimeControl stage_of(Color color) const { return control_->stage_after(moves_made_by(color)); }
    /// Takes time off the clock of the side to move.
    void spend(Milliseconds time) { spent_this_turn_ += time; }

    /// Plays a legal move, adds the increment, and forgets what could have been redone.
    void play(Move move);

    /// Plays a legal move whose clock time is on record.
    void play(Turn turn);

    /// Takes back one ply, with the clocks. There must be one.
    void undo();

    bool can_redo() const { return !undone_.empty(); }

    /// Plays the ply that was last taken back.
    void redo();

private:
    int moves_made_by(Color color) const;
    void advance(Turn turn);

    Board board_;
    Setup start_;
    std::optional<TimeControl> control_;
    std::vector<Turn> turns_;
    std::vector<Turn> undone_;
    Milliseconds spent_this_turn_{};
    std::optional<Outcome> declared_;
    std::optional<Forfeit> incident_;
};

/// The game of a line of legal moves, with both clocks still full.
Game game_along(const GameLine& line, std::optional<TimeControl> control = std::nullopt);

/// A game as it stood after so many of its plies, clocks and all, and with no declared end.
Game game_after(Game game, std::size_t plies);

inline Board board_at_end(const GameLine& line) {
    return game_along(line).board();
}

} // namespace heatmate
