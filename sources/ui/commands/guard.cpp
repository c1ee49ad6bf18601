#include "ui/commands/guard.hpp"

#include "notation/san.hpp"

#include <stop_token>
#include <string>

namespace heatmate::ui {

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
                "Careful: " + san + " " + verdict.reason.value_or("gives away much") + "." +
                (reply.moves.empty()
                     ? ""
                     : " The reply would be " + to_san(after, reply.moves.front()) + ".");
            return [&context = controller.context(), warning, play] {
                context.say(warning);
                context.confirm("Play it anyway?", play,
                                [&context] { context.say("It is still your move."); });
            };
        });
}

} // namespace heatmate::ui
