#include "app/shared/coaching.hpp"

namespace heatmate::app {

void Coaching::start(std::string what, Worker::Job job) {
    status = std::move(what);
    worker_.start(std::move(job));
}

bool Coaching::interrupt() {
    if (!is_busy())
        return false;
    cancel();
    context_.say("Stopped.");
    return true;
}

const coach::Review* Coaching::review_of(const PgnGame& game) const {
    const bool fits =
        review_ && review_->game.start == game.start && review_->game.moves == game.moves();
    return fits ? &*review_ : nullptr;
}

} // namespace heatmate::app
