#include "core/text.hpp"
#include "core/unicode.hpp"
#include "engine/evaluation.hpp"
#include "rules/legality.hpp"
#include "ui/commands/command.hpp"
#include "ui/game/game_scene.hpp"

#include <stop_token>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace heatmate::ui {

namespace {

/// Two bots are stopped, so that the answer is about the position on show.
bool prepare_to_advise(GameController& controller) {
    if (!controller.seats().has_person())
        controller.pause();
    const bool has_move = has_legal_move(controller.board()) &&
                          (!controller.is_over() || controller.timeline().is_looking_back());
    if (!has_move)
        controller.context().say("The game is over. Try review.");
    return has_move;
}

void show_hint(GameController& controller, std::vector<Square> squares, const std::string& text) {
    Scene scene = scene_of(controller);
    scene.marked = std::move(squares);
    controller.context().tell(BoardShown{std::move(scene)});
    controller.context().tell(Answer{Answer::Kind::hint, text, "Hint: " + text});
}

void give_hint(GameController& controller, std::string_view /*unused*/) {
    if (!prepare_to_advise(controller))
        return;
    if (const coach::Hint* given = controller.coaching().hint_for(controller.board().setup())) {
        show_hint(controller, {given->move.from, given->move.to}, given->solution);
        return;
    }
    controller.coaching().start(
        "Looking for a hint",
        [&controller, game = controller.timeline().viewed()](
            const std::stop_token& stop, const Coaching::Status& /*status*/) -> Action {
            const coach::Hint hint = coach::hint_for(
                game.board(), coach::Analyst(coach::Effort::study, stop).best_line(game.line()));
            return [&controller, hint, position = game.board().setup()] {
                controller.coaching().keep(position, hint);
                show_hint(controller, {hint.move.from}, hint.idea + " Ask again for the move.");
            };
        });
}

void tell_threats(GameController& controller, std::string_view /*unused*/) {
    if (!prepare_to_advise(controller))
        return;
    controller.coaching().start(
        "Looking for threats",
        [&controller, game = controller.timeline().viewed().line()](
            const std::stop_token& stop, const Coaching::Status& /*status*/) -> Action {
            coach::Analyst analyst(coach::Effort::check, stop);
            return [&controller, text = join(coach::threats_in(game, analyst), " ")] {
                controller.context().say(text);
            };
        });
}

void show_evaluation(GameController& controller, std::string_view /*unused*/) {
    Page page{"The position as it stands, in pawns; plus is good for White", {}};
    int total = 0;
    const auto add = [&](const std::string& name, Score score, const std::string& meaning) {
        page.lines.push_back(name + "\t" + padded(to_string(score) + ",", 8) + meaning);
    };
    for (const engine::Reason& reason : engine::explain(controller.board().setup())) {
        add(reason.name, reason.score, reason.meaning);
        total += reason.score.centipawns();
    }
    add("Total", Score::of_centipawns(total), "without looking at any move");
    add("Network", engine::static_score(controller.board().setup()),
        "the same, as the engine has learned to see it");
    if (const auto& score = controller.score())
        add("Searched", *score, verdict_on(*score));
    controller.context().tell(std::move(page));
}

void switch_guard(GameController& controller, std::string_view argument) {
    Context& context = controller.context();
    if (const auto is_on = switched(controller, context.settings().guard == Switch::on, argument)) {
        context.change_setting("guard", *is_on ? "on" : "off");
        context.say(*is_on ? "The guard is on: it asks before a blunder is played."
                           : "The guard is off.");
    }
}

} // namespace

CommandGroup coaching_commands() {
    return {"Coach",
            {
                {"hint", "", "a piece and an idea; asked again, the move", When::on_a_persons_turn,
                 give_hint},
                {"threats",
                 "",
                 "what the opponent wants, and what hangs",
                 When::on_a_persons_turn,
                 tell_threats,
                 {"threat"}},
                {"eval", "", "the engine's judgement, term by term", When::always, show_evaluation},
                {"guard", "[on|off]", "ask before a blunder is played", When::always, switch_guard},
            }};
}

} // namespace heatmate::ui
