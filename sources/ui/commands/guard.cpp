#include "ui/commands/guard.hpp"

#include "notation/san.hpp"
#include "ui/commands/interpreter.hpp"

#include <stop_token>
#include <string>

namespace heatmate::ui {

namespace {

/// The board may be looked at before the answer; any other command or move is a no.
void ask_to_play_anyway(GameController& controller, const Action& play) {
    Context& context = controller.context();
    context.confirm(
        "Play it anyway?", play, [&context] { context.say("It is still your move."); },
        [&controller, play](const std::string& line) {
            interpret(controller, line);
            if (only_looks(line))
                ask_to_play_anyway(controller, play);
            return Complaint();
        });
}

} // namespace

void play_guarded(GameController& controller, Move move) {
    if (controller.context().settings().guard == Switch::off) {
        controller.play(move);
        return;
    }
    controller.coaching().start(
        "Checking the move",
        [&controller, move, game = controller.game()](
            const std::stop_token& stop, const Coaching::Status& /*status*/) -> Action {
            coach::Analyst analyst(coach::Effort::check, stop);
            const engine::Variation reply = analyst.reply_to(game.line(), move);
            const coach::Verdict verdict =
                coach::judge(game.board(), move, analyst.best_line(game.line()), reply);
            Action play = [&controller, move] { controller.play(move); };
            if (verdict.judgement != coach::Judgement::blunder)
                return play;
            Board after = game.board();
            const std::string san = play_as_san(after, move);
            const std::string warning =
                "Careful: " + san + " " +
                (verdict.reason ? verdict.reason->text : "gives away much") + "." +
                (reply.moves.empty()
                     ? ""
                     : " The reply would be " + to_san(after, reply.moves.front()) + ".");
            return [&controller, warning, play] {
                controller.context().say(warning);
                ask_to_play_anyway(controller, play);
            };
        });
}

} // namespace heatmate::ui
