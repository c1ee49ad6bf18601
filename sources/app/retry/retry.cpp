#include "app/retry/retry.hpp"

#include "app/dialogs/promotion.hpp"
#include "app/shared/report.hpp"
#include "app/shared/wording.hpp"
#include "notation/san.hpp"

namespace heatmate::app {

Retry::Retry(Table& table) : Guest(table), plies_(table.review()->mistakes(table.pupil)) {
    pose();
}

std::optional<Question> Retry::question() const {
    if (attention() == Attention::works)
        return std::nullopt;
    if (is_concluded_)
        return Question{.prompt = "Enter to go on, or back",
                        .choices = {{"next", "Next", {"n"}}},
                        .default_answer = "next"};
    return Question{.prompt = "A better move, hint, show, or back",
                    .choices = {{"hint", "Hint"}, {"show", "Show", {"skip"}}},
                    .default_answer = "hint",
                    .kind = Question::Kind::move};
}

void Retry::handle(const Intent& intent) {
    const auto* typed = std::get_if<intent::Typed>(&intent);
    if (intent == Intent(intent::Dismiss{})) {
        leave();
    } else if (intent == Intent(intent::Choose{"next"})) {
        ++index_;
        pose();
    } else if (is_concluded_) {
        context().complain(not_a_choice(*question(), typed != nullptr ? typed->line : ""));
    } else if (const auto* chosen = std::get_if<intent::Choose>(&intent)) {
        const coach::Hint hint = coach::hint_for(table().board(), mistake().best);
        chosen->key == "hint" ? context().say(with_moves("Hint: " + hint.idea))
                              : conclude("The answer: " + hint.solution);
    } else if (const auto* attempt = std::get_if<intent::Attempt>(&intent)) {
        take(read_pointed_move(table().board(), attempt->move));
    } else if (typed != nullptr) {
        take(read_typed_move(table().board(), typed->line, context().settings().letters));
    }
}

void Retry::pose() {
    is_concluded_ = false;
    if (index_ == plies_.size()) {
        leave();
        context().say(plies_.empty() ? "There is no mistake to retry."
                                     : "That was the last mistake.");
        return;
    }
    table().visit(plies_[index_]);
    context().say(with_moves(
        "Mistake " + std::to_string(index_ + 1) + " of " + std::to_string(plies_.size()) + " was " +
        labelled_move(*table().review(), plies_[index_]) + ". Find a better move."));
}

void Retry::take(const TypedMove& typed) {
    if (const auto* move = std::get_if<Move>(&typed))
        judge(*move);
    else if (const auto* promotion = std::get_if<UnfinishedPromotion>(&typed))
        ask_promotion(context(), promotion->move, [this](Move whole) { judge(whole); });
    else if (const auto* piece = std::get_if<ChosenPiece>(&typed))
        context().say(line_for(table().board(), *piece));
    else
        context().say("That cannot be played: " + std::get<Refusal>(typed).reason + ".");
}

void Retry::judge(Move move) {
    table().coaching.start(
        "Checking the move",
        [this, move, original = mistake(), game = table().cursor.played()](const auto& stop,
                                                                           const auto&) -> Action {
            const Board board = board_at_end(game);
            const coach::Verdict verdict =
                move == original.move
                    ? original
                    : coach::judge(board, move, original.best,
                                   coach::Analyst(coach::Effort::study, stop).reply_to(game, move));
            const std::string san = to_san(board, move);
            const std::string best = to_san(board, original.best.moves.front());
            if (verdict.judgement == coach::Judgement::sound)
                return [=, this] {
                    conclude("Right: " + san +
                             (san == best ? " is the best move."
                                          : " is about as good as " + best + "."));
                };
            return [this, text = "No: " + san + " is not good enough. " +
                                 coach::consequence_of(board, verdict)] {
                context().say(with_moves(text));
            };
        });
}

void Retry::conclude(const std::string& remark) {
    context().say(with_moves(remark));
    is_concluded_ = true;
}

} // namespace heatmate::app
