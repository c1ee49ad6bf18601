// How a game on the board gets its review: from the cache, or from the coach.

#include "app/commands/shared_commands.hpp"
#include "app/shared/my_rating.hpp"
#include "coach/wording/explanations.hpp"
#include "notation/move_text.hpp"
#include "rules/game.hpp"
#include "training/insights/archive.hpp"
#include "training/insights/review_cache.hpp"
#include "training/review_follow_up.hpp"

namespace heatmate::app {

namespace {

GameLine main_line_at(const GameView& view) {
    return {view.cursor.game().start, view.cursor.game().moves()};
}

training::ReviewCache review_cache_of(const AppContext& context) {
    return {context.config().folders, context.config().effort};
}

/// Prepares a review for the screen, so that no step through the game has to run the model of
/// human moves.
void fit_to(coach::GameReview& review, const ByColor<Rating>& ratings) {
    review.ratings = ratings;
    review.remember_peer_stats();
}

void take_first_mistake(GameView& view, GameLine game, std::size_t ply,
                        const coach::MoveVerdict& verdict, const Action& show) {
    game.moves.resize(ply);
    const std::string summary = summary_of(*verdict.reason);
    const Text move = line_text(board_at_end(game), MoveList{verdict.move});
    game.moves.push_back(verdict.move);
    view.coach_state.first_mistake = {game.moves, verdict};
    if (show)
        show();
    else
        view.context.say("The first mistake is " + move +
                         (summary.empty() ? "" : ", which " + summary) + ". The review goes on.");
}

} // namespace

std::optional<Color> my_side_at(const GameView& view) {
    return view.learner ? view.learner
                        : training::my_side_in(view.cursor.game().tags, view.context.settings().me);
}

ByColor<Rating> ratings_at(GameView& view) {
    return coach::ratings_in(view.cursor.game().tags, my_rating_or_average(view.context));
}

void recall_review(GameView& view, const Action& then) {
    view.coach_state.job.start(
        {"Opening"},
        [&view, then, game = main_line_at(view), record = view.cursor.game(),
         side = my_side_at(view), ratings = ratings_at(view), cache = review_cache_of(view.context),
         surveys =
             training::archive_cache(view.context.config().folders, view.context.config().effort)](
            const JobControl&, const auto&) -> Action {
            std::optional<coach::GameReview> review = cache.find(game, {});
            const ReviewScope scope = review ? ReviewScope::whole_game : ReviewScope::one_side;
            if (!review && side)
                review = surveys.find(game, training::focus_on(record, *side));
            // The scores in a game may be those of that very review, as in an example of the
            // insights.
            if (!review && side)
                review = surveys.find(game, {side});
            if (!review)
                return [] {};
            fit_to(*review, ratings);
            return [&view, then, review, scope] {
                view.coach_state.keep(*review, scope);
                then();
            };
        });
}

void with_review(GameView& view, const Action& then, const Action& on_first_mistake) {
    const GameLine game = main_line_at(view);
    CoachState& coach_state = view.coach_state;
    if (game.moves.empty())
        return view.context.say("There is no move to review yet.");
    if (coach_state.review_of(view.cursor.game()) != nullptr &&
        coach_state.review_scope() == ReviewScope::whole_game)
        return then();
    view.context.narrate("Reviewing the game. Ctrl-C stops it.");
    coach_state.first_mistake.reset();
    coach_state.review_job.start(
        {"Reviewing"},
        [&view, game, then, on_first_mistake, is_watched = view.context.config().is_watched,
         cache = review_cache_of(view.context), ratings = ratings_at(view),
         config = training_config_of(view.context),
         side = my_side_at(view)](const JobControl& control, const Job::Post& post) -> Action {
            bool is_wanted = is_watched;
            const auto on_verdict = [&](std::size_t ply, const coach::MoveVerdict& verdict) {
                const Color mover = mover_after(ply, game.start.side_to_move);
                if (verdict.judgement >= coach::MoveClassification::mistake &&
                    side.value_or(mover) == mover && std::exchange(is_wanted, false))
                    post([&view, game, ply, verdict, on_first_mistake] {
                        take_first_mistake(view, game, ply, verdict, on_first_mistake);
                    });
            };
            std::optional<coach::GameReview> review =
                cache.review(game, {.on_verdict = on_verdict}, control);
            if (!review)
                return [] {};
            fit_to(*review, ratings);
            return [&view, then, review,
                    takeaways = training::follow_up_review(*review, side, config)] {
                view.coach_state.keep(*review);
                view.coach_state.takeaways = takeaways.sentences;
                if (takeaways.failure)
                    view.context.warn_once(takeaways.failure->message);
                if (view.coach_state.review_of(view.cursor.game()) != nullptr)
                    then();
                else
                    view.context.say(
                        "The moves have changed since the review began. Ask for it again.");
            };
        });
}

void tell_takeaways(GameView& view) {
    for (const Text& sentence : view.coach_state.takeaways)
        view.context.say(sentence);
}

} // namespace heatmate::app
