#include "rules/game.hpp"

#include "rules/legality.hpp"

#include <cassert>
#include <cstddef>
#include <optional>

namespace heatmate {

Game::Game(const Board& start, std::optional<TimeControl> control)
    : board_(*Board::from_setup(start.setup())), start_(board_.setup()),
      control_(std::move(control)) {}

Board Game::starting_board() const {
    return *Board::from_setup(start_);
}

GameLine Game::line() const {
    GameLine line{start_, {}};
    for (const TimedMove& turn : turns_)
        line.moves.push_back(turn.move);
    return line;
}

std::optional<Outcome> Game::outcome() const {
    return declared_ ? declared_ : outcome_on(board_);
}

void Game::reopen() {
    declared_.reset();
    forfeit_.reset();
    spent_this_turn_ = {};
}

Milliseconds Game::time_left(Color color) const {
    if (!control_)
        return {};
    const bool is_to_move = color == board_.side_to_move();
    const std::size_t plies_back = is_to_move ? 2 : 1;
    const Milliseconds at_last_move = turns_.size() < plies_back
                                          ? control_->at_start()
                                          : turns_[turns_.size() - plies_back].time_left;
    return is_to_move ? at_last_move - spent_this_turn_ : at_last_move;
}

void Game::play(Move move) {
    const Color mover = board_.side_to_move();
    play(TimedMove{move, control_ ? time_left(mover) + control_->gain_after(moves_made_by(mover))
                                  : Milliseconds{}});
}

void Game::play(TimedMove turn) {
    undone_.clear();
    advance(turn);
}

void Game::undo() {
    board_.undo();
    undone_.push_back(turns_.back());
    turns_.pop_back();
    reopen();
}

void Game::redo() {
    advance(undone_.back());
    undone_.pop_back();
}

int Game::moves_made_by(Color color) const {
    return static_cast<int>(turns_.size() + (color == start_.side_to_move ? 1 : 0)) / 2;
}

void Game::advance(TimedMove turn) {
    assert(is_legal(board_, turn.move));
    board_.play(turn.move);
    turns_.push_back(turn);
    reopen();
}

Game game_after(Game game, std::size_t plies) {
    while (game.turns().size() > plies)
        game.undo();
    game.reopen();
    return game;
}

Game game_along(const GameLine& line, std::optional<TimeControl> control) {
    Game game(*Board::from_setup(line.start), control);
    for (const Move move : line.moves)
        game.play(TimedMove{move, control ? control->at_start() : Milliseconds{}});
    return game;
}

} // namespace heatmate
