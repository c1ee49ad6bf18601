#include "ui/review/study.hpp"

#include "core/text.hpp"
#include "notation/move_reader.hpp"
#include "notation/san.hpp"
#include "ui/commands/command.hpp"
#include "ui/commands/interpreter.hpp"
#include "ui/commands/move_entry.hpp"
#include "ui/game/game_scene.hpp"
#include "ui/review/report.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <stop_token>
#include <string>
#include <variant>
#include <vector>

namespace heatmate::ui {

namespace {

/// One step through a list of moves of the game. It is a value, so that a question can hold it.
struct Lesson {
    GameController* controller;
    Reviewed reviewed;
    std::vector<std::size_t> plies;
    std::size_t index = 0;

    Context& context() const { return controller->context(); }
    const coach::Review& review() const { return *reviewed.review; }
    bool is_finished() const { return index == plies.size(); }
    std::size_t ply() const { return plies[index]; }
    std::string place() const {
        return std::to_string(index + 1) + " of " + std::to_string(plies.size());
    }
    Lesson next() const { return {controller, reviewed, plies, index + 1}; }
    Action leave() const {
        return [game = controller] { game->view(longest_game); };
    }
};

/// Runs a command. Unless that only looks at the board, the lesson is left for it.
bool run_if_command(const Lesson& lesson, const std::string& answer, const Action& ask_again) {
    const Command* command = find_command(split_first_word(answer).first);
    if (command == nullptr || answer.find(' ') == 1)
        return false;
    const bool steps =
        std::ranges::count(stepping_commands().commands, command->name, &Command::name) > 0;
    if (!only_looks(answer) && !steps)
        lesson.leave()();
    interpret(*lesson.controller, answer);
    if (only_looks(answer))
        ask_again();
    return true;
}

void ask_to_walk_on(const Lesson& lesson) {
    const std::string enter =
        lesson.is_finished() ? "Enter to finish" : "Enter for turning point " + lesson.place();
    const Action walk_on = [lesson] {
        if (lesson.is_finished())
            return lesson.leave()();
        const Move better = lesson.review().verdicts[lesson.ply()].best.moves.front();
        lesson.controller->view(lesson.ply(), {better.from, better.to});
        lesson.context().say(turning_point_text(lesson.review(), lesson.ply()));
        ask_to_walk_on(lesson.next());
    };
    lesson.context().choose(
        {.prompt = enter + ", retry, or back", .default_answer = "next"},
        {{{"next", "Next", {"n"}}, walk_on},
         {{"retry", "Retry"}, [lesson] { retry_mistakes(*lesson.controller, lesson.reviewed); }}},
        lesson.leave(), [lesson](const std::string& answer) -> Complaint {
            if (run_if_command(lesson, answer, [lesson] { ask_to_walk_on(lesson); }))
                return std::nullopt;
            return Error{"press Enter, or type retry or back"};
        });
}

void pose(const Lesson& lesson);
void ask_for_better_move(const Lesson& lesson);

/// The next position waits for Enter, so that the answer can be read beside its own.
void conclude(const Lesson& lesson, const std::string& remark) {
    lesson.context().say(remark);
    const Action go_on = [lesson] { pose(lesson.next()); };
    lesson.context().choose({.prompt = "Enter to go on, or back", .default_answer = "next"},
                            {{{"next", "Next", {"n"}}, go_on}}, lesson.leave());
}

void try_move(const Lesson& lesson, Move move) {
    lesson.controller->coaching().start(
        "Checking the move",
        [lesson, move](const std::stop_token& stop, const Coaching::Status& /*status*/) -> Action {
            const GameLine game = lesson.review().line_before(lesson.ply());
            const Board board = board_at_end(game);
            const coach::Verdict& original = lesson.review().verdicts[lesson.ply()];
            const coach::Verdict verdict =
                move == original.move
                    ? original
                    : coach::judge(board, move, original.best,
                                   coach::Analyst(coach::Effort::study, stop).reply_to(game, move));
            const std::string san = to_san(board, move);
            const std::string best = to_san(board, original.best.moves.front());
            if (verdict.judgement == coach::Judgement::sound)
                return [=] {
                    conclude(lesson, "Right: " + san +
                                         (san == best ? " is the best move."
                                                      : " is about as good as " + best + "."));
                };
            return [lesson, text = "No: " + san + " is not good enough. " +
                                   coach::consequence_of(board, verdict)] {
                lesson.context().say(text);
                ask_for_better_move(lesson);
            };
        });
}

Complaint take_attempt(const Lesson& lesson, const std::string& answer) {
    const Action ask_again = [lesson] { ask_for_better_move(lesson); };
    const TypedMove typed = read_typed_move(lesson.controller->board(), answer);
    if (const auto* move = std::get_if<Move>(&typed))
        try_move(lesson, *move);
    else if (const auto* promotion = std::get_if<UnfinishedPromotion>(&typed))
        ask_promotion(
            lesson.context(), promotion->move, [lesson](Move whole) { try_move(lesson, whole); },
            ask_again);
    else if (const auto* chosen = std::get_if<ChosenPiece>(&typed))
        return Error{"it can play " +
                     listed(alternatives_in_san(lesson.controller->board(), chosen->moves), "or")};
    else if (!run_if_command(lesson, answer, ask_again))
        return Error{"that cannot be played: " + std::get<Refusal>(typed).reason};
    return std::nullopt;
}

void ask_for_better_move(const Lesson& lesson) {
    const coach::Hint hint =
        coach::hint_for(lesson.controller->board(), lesson.review().verdicts[lesson.ply()].best);
    const Action give_hint = [lesson, hint] {
        lesson.context().tell(Answer{Answer::Kind::hint, hint.idea, "Hint: " + hint.idea});
        ask_for_better_move(lesson);
    };
    lesson.context().choose(
        {.prompt = "A better move, hint, show, or back",
         .default_answer = "hint",
         .kind = Question::Kind::move},
        {{{"hint", "Hint"}, give_hint},
         {{"show", "Show", {"skip"}}, [=] { conclude(lesson, "The answer: " + hint.solution); }}},
        lesson.leave(),
        [lesson](const std::string& answer) { return take_attempt(lesson, answer); });
}

void pose(const Lesson& lesson) {
    if (lesson.is_finished()) {
        lesson.leave()();
        lesson.context().say(lesson.plies.empty() ? "There is no mistake to retry."
                                                  : "That was the last mistake.");
        return;
    }
    lesson.controller->view(lesson.ply());
    lesson.context().say("Mistake " + lesson.place() + " was " +
                         labelled_move(lesson.review(), lesson.ply()) + ". Find a better move.");
    ask_for_better_move(lesson);
}

} // namespace

void walk_turning_points(GameController& controller, const Reviewed& reviewed) {
    const Lesson lesson{&controller, reviewed, reviewed.review->turning_points()};
    if (!lesson.is_finished())
        ask_to_walk_on(lesson);
}

void retry_mistakes(GameController& controller, const Reviewed& reviewed) {
    pose({&controller, reviewed, reviewed.review->mistakes(controller.seats().pupil())});
}

} // namespace heatmate::ui
