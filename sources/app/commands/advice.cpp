#include "app/commands/shared_commands.hpp"
#include "app/shared/my_rating.hpp"
#include "app/shared/wording.hpp"
#include "bots/external/score_scale.hpp"
#include "coach/peer_stats.hpp"
#include "core/unicode.hpp"
#include "engine/evaluation.hpp"
#include "rules/legality.hpp"
#include "training/review_follow_up.hpp"

namespace heatmate::app {

namespace {

bool has_move_to_advise_on(GameView& view) {
    if (!view.has_move())
        view.context.say("The game is over. Try review.");
    return view.has_move();
}

void show_hint(GameView& view, std::vector<Square> squares, const std::string& text) {
    view.show({std::move(squares)});
    view.context.say(with_moves("Hint: " + text));
}

std::optional<Color> my_side_at(const GameView& view) {
    return view.learner ? view.learner
                        : training::my_side_in(view.cursor.game().tags, view.context.settings().me);
}

} // namespace

void give_hint(GameView& view) {
    if (!has_move_to_advise_on(view))
        return;
    if (const coach::Hint* given = view.coach_state.hint_for(view.board().setup())) {
        show_hint(view, {given->move.from, given->move.to}, given->solution);
        return;
    }
    view.coach_state.start(
        "Looking for a hint",
        [&view, effort = view.context.config().effort, board = view.board(),
         game = view.cursor.played()](const auto& stop, const auto&) -> Action {
            coach::CoachEngine analyst(effort, stop);
            const engine::Variation line = coach::natural_line(analyst, game);
            const auto shown = coach::shown_part(line);
            return
                [&view, hint = coach::hint_for(board, line), position = board.setup(),
                 coach_line = CoachVariation{"The best line", game, {shown.begin(), shown.end()}}] {
                    view.coach_state.coach_lines = {coach_line};
                    view.coach_state.keep(position, hint);
                    show_hint(view, {hint.move.from}, hint.idea + " Ask again for the move.");
                };
        });
}

void tell_threats(GameView& view) {
    if (!has_move_to_advise_on(view))
        return;
    view.coach_state.start(
        "Looking for threats",
        [&view, game = view.cursor.played()](const auto& stop, const auto&) -> Action {
            coach::CoachEngine analyst(coach::NodeBudget::check, stop);
            return [&view, text = join(coach::threats_in(game, analyst), " ")] {
                view.context.say(with_moves(text));
            };
        });
}

void show_evaluation(GameView& view) {
    TextPage page{"The position as it stands, in pawns; plus is good for White", {}};
    int total = 0;
    const auto add = [&](const std::string& name, Score score, const std::string& meaning) {
        const std::string size =
            score.is_mate() ? "mate" : with_decimals(std::abs(score.centipawns()) / 100.0, 2);
        page.entries.push_back(
            {name,
             {padded(to_string(score) + ",", 8) + meaning, size +
                                                               (score == Score()  ? ""
                                                                : score > Score() ? " for White"
                                                                                  : " for Black") +
                                                               ", " + with_moves(meaning).spoken}});
    };
    for (const engine::TermExplanation& reason : engine::explain(view.board().setup())) {
        add(reason.name, reason.score, reason.meaning);
        total += reason.score.centipawns();
    }
    add("Total", Score::of_centipawns(total), "without looking at any move");
    add("Network", on_lichess_scale(engine::static_score(view.board().setup())),
        "the same, as the engine has learned to see it");
    if (view.score)
        add("Searched", *view.score, verdict_on(*view.score));
    view.context.tell(std::move(page));
}

void with_review(GameView& view, const Action& then) {
    const GameLine game{view.cursor.game().start, view.cursor.game().moves()};
    if (game.moves.empty())
        return view.context.say("There is no move to review yet.");
    if (view.coach_state.review_of(view.cursor.game()) != nullptr)
        return then();
    view.context.say("Reviewing the game. Ctrl-C stops it.");
    view.coach_state.start(
        "Reviewing",
        [&view, game, then, effort = view.context.config().effort, ratings = ratings_at(view),
         config = training_config_of(view.context),
         side = my_side_at(view)](const auto& stop, const auto& post) -> Action {
            const auto on_progress = [&](std::int64_t, std::optional<int> percent) {
                post([&view, percent] {
                    view.coach_state.status = "Reviewing: " + std::to_string(*percent) + "%";
                });
            };
            auto review = coach::review_game(game, {stop, on_progress}, effort);
            if (!review)
                return [] {};
            review->ratings = ratings;
            return [&view, then, review,
                    takeaways = training::follow_up_review(*review, side, config)] {
                view.coach_state.keep(*review);
                view.coach_state.takeaways = takeaways.sentences;
                if (takeaways.failure)
                    view.context.warn_once(takeaways.failure->message);
                then();
            };
        });
}

void tell_takeaways(GameView& view) {
    for (const std::string& sentence : view.coach_state.takeaways)
        view.context.say(with_moves(sentence));
}

ByColor<Rating> ratings_at(GameView& view) {
    return coach::ratings_in(view.cursor.game().tags, my_rating_or_average(view.context));
}

} // namespace heatmate::app
