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
struct TimedMove {
    Move move;
    Milliseconds time_left{};
};

/// The reason why a bot forfeited a game, such as an illegal move.
struct Forfeit {
    /// The value for PGN's Termination tag, such as "rules infraction".
    std::string termination;
    std::string description;
};

/// One game: its board, plus the list of moves and clock times that redo, PGN and the engine need.
/// The board itself never reads that list.
class Game {
public:
    explicit Game(const Board& start = Board(), std::optional<TimeControl> control = std::nullopt);

    const Board& board() const { return board_; }
    const PositionSetup& start() const { return start_; }
    Board starting_board() const;
    std::span<const TimedMove> turns() const { return turns_; }
    GameLine line() const;

    /// How the game ended: by a declared outcome such as resignation, or else by the position on
    /// the board. Empty while the game goes on.
    std::optional<Outcome> outcome() const;

    /// Whether the game ended by something other than a move.
    bool ended_off_the_board() const { return declared_.has_value(); }

    /// Ends the game by resignation, agreed draw or loss on time.
    void declare(Outcome outcome) { declared_ = outcome; }
    void record_forfeit(Forfeit forfeit) { forfeit_ = std::move(forfeit); }
    const std::optional<Forfeit>& recorded_forfeit() const { return forfeit_; }

    /// Cancels a declared outcome, and resets the clock of the side to move to the start of its
    /// turn.
    void reopen();

    const std::optional<TimeControl>& time_control() const { return control_; }

    /// The time on a side's clock; zero in a game without clocks.
    Milliseconds time_left(Color color) const;

    /// The stage of the time control that a side is in, with the number of moves left in it. The
    /// game must have a time control.
    TimeControl stage_of(Color color) const { return control_->stage_after(moves_made_by(color)); }
    /// Takes time off the clock of the side to move.
    void spend(Milliseconds time) { spent_this_turn_ += time; }

    /// Plays a legal move, adds the increment to the clock, and clears the redo history.
    void play(Move move);

    /// Plays a legal move and sets the mover's clock to the recorded time.
    void play(TimedMove turn);

    /// Takes back one ply and restores the clocks. At least one move must have been played.
    void undo();

    /// Replays the ply that was last taken back. There must be one, with no new move played since.
    void redo();

private:
    int moves_made_by(Color color) const;
    void advance(TimedMove turn);

    Board board_;
    PositionSetup start_;
    std::optional<TimeControl> control_;
    std::vector<TimedMove> turns_;
    std::vector<TimedMove> undone_;
    Milliseconds spent_this_turn_{};
    std::optional<Outcome> declared_;
    std::optional<Forfeit> forfeit_;
};

/// Builds a game by playing a line of legal moves, with both clocks still at their starting time.
Game game_along(const GameLine& line, std::optional<TimeControl> control = std::nullopt);

/// A game as it stood after its first `plies` plies, with the clock times of that moment and no
/// declared outcome.
Game game_after(Game game, std::size_t plies);

inline Board board_at_end(const GameLine& line) {
    return game_along(line).board();
}

} // namespace heatmate
