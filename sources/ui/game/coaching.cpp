#include "ui/game/coaching.hpp"

namespace heatmate::ui {

void Coaching::start(std::string status, Job job) {
    status_ = std::move(status);
    worker_.start(
        [this, job = std::move(job)](const std::stop_token& stop, const Worker::Post& post) {
            return job(stop, [&](std::string text) {
                post([this, text = std::move(text)] { status_ = text; });
            });
        });
}

Score Coaching::score_of(const Game& game) {
    return scorer_.best_line(game.line()).score.seen_by(game.board().side_to_move());
}

std::shared_ptr<const coach::Review> Coaching::review_of(const Game& game) const {
    return review_ && review_->game.start == game.start() &&
                   review_->game.moves == game.line().moves
               ? review_
               : nullptr;
}

} // namespace heatmate::ui
