#pragma once

#include "app/shared/activity.hpp"
#include "app/shared/explanation.hpp"
#include "coach/review.hpp"
#include "coach/wording/explanations.hpp"
#include "engine/engine.hpp"
#include "engine/network.hpp"

namespace heatmate::app {

/// Whether a review judged every move, or only looked for one side's mistakes, as insights do.
enum class ReviewScope : std::uint8_t { whole_game, one_side };

/// The coach's state for one game: its background jobs, and its cached hint, review and variations.
class CoachState {
public:
    explicit CoachState(AppContext& context)
        : job(context.mailbox()), review_job(context.mailbox()), context_(context) {}

    void cancel();
    /// Cancels the coach's jobs on Ctrl-C, and tells the user. Returns whether one was running.
    bool interrupt();
    bool is_busy() const { return job.is_busy() || review_job.is_busy(); }
    InputReadiness input_state() const;
    /// The job that is running, or if none is, an idle one.
    const Job& busy_job() const { return job.is_busy() ? job : review_job; }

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
    ReviewScope review_scope() const { return scope_; }
    void keep(coach::GameReview review, ReviewScope scope = ReviewScope::whole_game) {
        review_ = std::move(review);
        scope_ = scope;
        takeaways.clear();
    }

    /// The user's first mistake, which is known before the review has finished.
    struct EarlyMistake {
        /// The game's moves up to and with the mistake.
        MoveList moves;
        coach::MoveVerdict verdict;
    };
    std::optional<EarlyMistake> first_mistake;

    /// Sentences on what the game's review means for the user's training.
    std::vector<Text> takeaways;
    /// The variations behind the coach's last explanation, which the command `show` steps through.
    std::vector<CoachVariation> coach_lines;
    /// The position that was on the board when `why` gave that explanation.
    std::optional<PositionSetup> explained_position;
    /// The job for a short answer, such as a hint, and the job for the review of the whole game.
    Job job;
    Job review_job;

private:
    AppContext& context_;
    engine::Engine scorer_{engine::Megabytes{1}};
    PositionSetup hinted_position_;
    std::optional<coach::Hint> hint_;
    std::optional<coach::GameReview> review_;
    ReviewScope scope_ = ReviewScope::whole_game;
};

} // namespace heatmate::app
