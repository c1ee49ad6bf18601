#include "rules/referee.hpp"

#include <utility>

namespace heatmate {

void Referee::start_clock(Instant now) {
    if (game_.time_control() && !outcome_ && !started_)
        started_ = now;
}

void Referee::stop_clock(Instant now) {
    if (!started_)
        return;
    Instant::duration& owed = carried_[to_move()];
    owed += now - *std::exchange(started_, std::nullopt);
    const auto spent = std::chrono::floor<Milliseconds>(owed);
    owed -= spent;
    game_.spend(spent);
}

Milliseconds Referee::time_left(Color color, Instant now) const {
    if (!started_ || color != to_move())
        return game_.time_left(color);
    return game_.time_left(color) -
           std::chrono::floor<Milliseconds>(carried_[color] + (now - *started_));
}

bool Referee::call_flag(Instant now) {
    // A clock that was stopped on zero was stopped in time.
    const Milliseconds left = time_left(to_move(), now);
    if (outcome_ || (started_ ? left > Milliseconds{} : left >= Milliseconds{}))
        return false;
    declare(outcome_of_timeout(game_.board(), to_move()), now);
    return true;
}

void Referee::play(Move move, Instant now) {
    stop_clock(now);
    game_.play(move);
    outcome_ = game_.outcome();
}

void Referee::declare(Outcome outcome, Instant now) {
    stop_clock(now);
    game_.declare(outcome);
    outcome_ = outcome;
}

void Referee::waive_claim() {
    if (outcome_ && (outcome_->reason == Termination::threefold_repetition ||
                     outcome_->reason == Termination::fifty_move_rule))
        outcome_.reset();
}

void Referee::undo(int plies) {
    started_.reset();
    game_.reopen();
    for (; plies > 0; --plies)
        game_.undo();
    outcome_ = game_.outcome();
}

void Referee::redo() {
    started_.reset();
    game_.redo();
    outcome_ = game_.outcome();
}

} // namespace heatmate
