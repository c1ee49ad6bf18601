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

/// The coach's state for one game: its background job, and its cached hint, review and variations.
class CoachState {
public:
    explicit CoachState(AppContext& context) : context_(context), worker_(context.config().wake) {}

    /// Runs a job in the background, and then the action that the job returns. `what` is the status
    /// text meanwhile.
    void start(std::string what, BackgroundWorker::Job job);
    void deliver() { worker_.deliver(); }
    void cancel() { worker_.cancel(); }
    /// Cancels the coach's job on Ctrl-C, and tells the user. Returns whether a job was running.
    bool interrupt();
    bool is_busy() const { return worker_.is_busy(); }

    /// The score for the side to move, from a very short search.
    Score score_of(const GameLine& game);

    /// The hint that was already given for exactly this position, or null.
    const coach::Hint* hint_for(const PositionSetup& position) const {
        return hint_ && hinted_position_ == position ? &*hint_ : nullptr;
    }
    void keep(const PositionSetup& position, coach::Hint hint) {
        hinted_position_ = position;
        hint_ = std::move(hint);
    }

    /// The cached review if it is of exactly this game's moves, or else null.
    const coach::GameReview* review_of(const PgnGame& game) const;
    void keep(coach::GameReview review) { review_ = std::move(review); }

    /// The progress text of the coach's background job, such as "Reviewing: 40%".
    std::string status;
    /// Sentences on what the game's review means for the user's training.
    std::vector<std::string> takeaways;
    /// The variations behind the coach's last explanation, which the command `show` steps through.
    std::vector<CoachVariation> coach_lines;

private:
    AppContext& context_;
    engine::Engine scorer_{engine::Megabytes{1}};
    PositionSetup hinted_position_;
    std::optional<coach::Hint> hint_;
    std::optional<coach::GameReview> review_;
    BackgroundWorker worker_;
};

} // namespace heatmate::app
