#include "app/retry/retry.hpp"

#include "app/dialogs/promotion.hpp"
#include "app/shared/report.hpp"
#include "app/shared/wording.hpp"
#include "coach/examination.hpp"
#include "coach/themes/combination.hpp"
#include "notation/san.hpp"

namespace heatmate::app {

namespace {

/// Four moves of one's own. What is longer is no exercise.
constexpr std::size_t longest_point = 7;

} // namespace

Retry::Retry(Table& table)
    : Guest(table), plies_(table.review()->lessons(table.pupil, coach::Judgement::mistake)) {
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
        const coach::Hint hint = coach::hint_for(cursor_.board(), best_);
        chosen->key == "hint" ? context().say(with_moves("Hint: " + hint.idea))
                              : conclude("The answer: " + hint.solution);
    } else if (const auto* attempt = std::get_if<intent::Attempt>(&intent)) {
        take(read_pointed_move(cursor_.board(), attempt->move));
    } else if (typed != nullptr) {
        take(read_typed_move(cursor_.board(), typed->line, context().settings().letters));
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
    cursor_ = cursor_after(table().cursor.played());
    best_ = table().review()->verdicts[plies_[index_]].best;
    plies_to_point_ = longest_point;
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
        context().say(line_for(cursor_.board(), *piece));
    else
        context().say("That cannot be played: " + std::get<Refusal>(typed).reason + ".");
}

void Retry::judge(Move move) {
    const coach::Verdict& mistake = table().review()->verdicts[plies_[index_]];
    if (move == mistake.move && cursor_.ply() == plies_[index_])
        return refuse(mistake);
    table().coaching.start(
        "Checking the move",
        [this, effort = context().surroundings().effort, move, best = best_,
         game = cursor_.played()](const auto& stop, const auto&) -> Action {
            coach::Analyst analyst(effort, stop);
            return [this,
                    verdict = examine(analyst, {game, move, best, analyst.reply_to(game, move),
                                                game.moves.size() + 1})] {
                verdict.judgement == coach::Judgement::sound ? accept(verdict) : refuse(verdict);
            };
        });
}

void Retry::refuse(const coach::Verdict& verdict) {
    // To tell what it misses would give the answer away.
    const bool is_a_miss = verdict.reason && verdict.reason->is_a_miss();
    context().say(with_moves("No: " + to_san(cursor_.board(), verdict.move) +
                             " is not good enough. " +
                             (is_a_miss ? "There is more to be had."
                                        : coach::consequence_of(cursor_.board(), verdict))));
}

void Retry::accept(const coach::Verdict& verdict) {
    const MoveList line = verdict.played_line();
    const std::string san = to_san(cursor_.board(), verdict.move);
    const std::string best = to_san(cursor_.board(), best_.moves.front());
    const std::string praise =
        "Right: " + san +
        (san == best ? " is the best move." : " is about as good as " + best + ".");
    plies_to_point_ = std::min(plies_to_point_, coach::combination_in(cursor_.board(), line).plies);
    cursor_.play(verdict.move);
    if (plies_to_point_ <= 1) {
        context().tell(picture());
        return conclude(praise);
    }
    cursor_.play(line[1]);
    plies_to_point_ -= 2;
    best_ = {-verdict.reply.score, {line.begin() + 2, line.end()}};
    context().tell(picture());
    context().say(with_moves(praise + " The reply is " + last_move_of(cursor_) + ". Go on."));
}

Picture Retry::picture() const {
    Picture picture = picture_of(cursor_, table().names);
    picture.bottom = table().bottom;
    return picture;
}

Scene Retry::scene() const {
    Scene scene = Guest::scene();
    if (cursor_.ply() > table().cursor.ply())
        scene.picture = picture();
    if (!scene.reaches.empty())
        scene.reaches = reaches_on(cursor_.board());
    return scene;
}

void Retry::conclude(const std::string& remark) {
    context().say(with_moves(remark));
    is_concluded_ = true;
}

} // namespace heatmate::app
