#pragma once

#include "app/shared/context.hpp"
#include "app/shared/explanation.hpp"
#include "app/shared/worker.hpp"
#include "coach/advice.hpp"
#include "coach/review.hpp"
#include "engine/engine.hpp"

#include <optional>
#include <string>

namespace heatmate::app {

/// The coach's side of one game: its work in the background, and what it has found.
class CoachState {
public:
    explicit CoachState(Context& context) : context_(context), worker_(context.config().wake) {}

    /// Runs a job in the background, and then the action that it returns.
    void start(std::string what, Worker::Job job);
    void deliver() { worker_.deliver(); }
    void cancel() { worker_.cancel(); }
    /// Cancels at the person's wish. Says whether there was a job.
    bool interrupt();
    bool is_busy() const { return worker_.is_busy(); }

    /// The score for the side to move, at a glance.
    Score score_of(const GameLine& game);

    /// The hint that was given for this very position, or null.
    const coach::Hint* hint_for(const Setup& position) const {
        return hint_ && hinted_position_ == position ? &*hint_ : nullptr;
    }
    void keep(const Setup& position, coach::Hint hint) {
        hinted_position_ = position;
        hint_ = std::move(hint);
    }

    /// The review of this very game, or null.
    const coach::GameReview* review_of(const PgnGame& game) const;
    void keep(coach::GameReview review) { review_ = std::move(review); }

    /// What the work has got to.
    std::string status;
    /// What its review means for training.
    std::vector<std::string> takeaways;
    /// The lines behind what it said last.
    std::vector<CoachLine> exhibits;

private:
    Context& context_;
    engine::Engine scorer_{engine::Megabytes{1}};
    Setup hinted_position_;
    std::optional<coach::Hint> hint_;
    std::optional<coach::GameReview> review_;
    Worker worker_;
};

} // namespace heatmate::app
