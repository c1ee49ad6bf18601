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

void show_hint(GameView& view, std::vector<Square> squares, const Text& text) {
    view.show({std::move(squares)});
    view.context.say("Hint: " + text);
}

} // namespace

void give_hint(GameView& view) {
    if (!has_move_to_advise_on(view))
        return;
    if (const coach::Hint* given = view.coach_state.hint_for(view.board().setup())) {
        show_hint(view, {given->move.from, given->move.to}, given->solution);
        return;
    }
    view.coach_state.job.start(
        {"Looking for a hint"},
        [&view, effort = view.context.config().effort, board = view.board(),
         game = view.cursor.played()](const JobControl& control, const auto&) -> Action {
            coach::CoachEngine coach_engine(effort, control.stop);
            const engine::Variation line = coach::natural_line(coach_engine, game);
            coach::WhatIf what_if = coach_engine.what_if();
            const auto shown = coach::settled_part(board, line.moves);
            return
                [&view, hint = coach::hint_for(board, purpose_of(board, line, what_if)),
                 position = board.setup(),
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
    view.coach_state.job.start(
        {"Looking for threats"},
        [&view, game = view.cursor.played()](const JobControl& control, const auto&) -> Action {
            coach::CoachEngine coach_engine(coach::NodeBudget::study, control.stop);
            coach::WhatIf what_if = coach_engine.what_if();
            return
                [&view, text = threats_on(board_at_end(game), what_if)] { view.context.say(text); };
        });
}

void show_evaluation(GameView& view) {
    TextPage page{"The position as it stands, in pawns; plus is good for White", {}};
    int total = 0;
    const auto add = [&](const std::string& name, Score score, const std::string& meaning) {
        const std::string size = score.is_mate() ? "mate"
                                 : score.is_tablebase_result()
                                     ? "won"
                                     : with_decimals(std::abs(score.centipawns()) / 100.0, 2);
        page.entries.push_back(
            {name,
             {padded(to_string(score) + ",", 8) + meaning, size +
                                                               (score == Score()  ? ""
                                                                : score > Score() ? " for White"
                                                                                  : " for Black") +
                                                               ", " + meaning}});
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

} // namespace heatmate::app
