#include "app/shared/coach_state.hpp"

#include "bots/external/score_scale.hpp"
#include "bots/tablebase_folders.hpp"
#include "rules/game.hpp"
#include "rules/outcome.hpp"

namespace heatmate::app {

void CoachState::cancel() {
    job.cancel();
    review_job.cancel();
}

InputReadiness CoachState::input_state() const {
    return job.is_busy()          ? InputReadiness::works
           : review_job.is_busy() ? InputReadiness::works_behind
                                  : InputReadiness::awaits_person;
}

bool CoachState::interrupt() {
    if (!is_busy())
        return false;
    cancel();
    context_.say("Stopped.");
    return true;
}

Score CoachState::score_of(const GameLine& game) {
    const engine::Report report =
        scorer_.search(game, {.nodes = static_cast<std::uint64_t>(coach::NodeBudget::glance),
                              .tablebases = tablebases_in_use()});
    if (!report.lines.empty())
        return on_lichess_scale(report.lines.front().score);
    return is_checkmate(board_at_end(game)) ? Score::mated_in(0) : Score();
}

const coach::GameReview* CoachState::review_of(const PgnGame& game) const {
    const bool fits =
        review_ && review_->game.start == game.start && review_->game.moves == game.moves();
    return fits ? &*review_ : nullptr;
}

} // namespace heatmate::app
