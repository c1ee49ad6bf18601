#include "app/practice/exercise_attempt.hpp"

#include "app/dialogs/move_input.hpp"
#include "app/shared/command.hpp"
#include "app/shared/my_rating.hpp"
#include "app/shared/wording.hpp"
#include "coach/wording/explanations.hpp"
#include "core/text.hpp"
#include "notation/board_words.hpp"
#include "notation/move_text.hpp"
#include "notation/move_words.hpp"
#include "notation/pgn/comments.hpp"
#include "notation/san.hpp"
#include "rules/illegal_move_reasons.hpp"
#include "rules/legality.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace heatmate::app {

namespace {

using training::AnswerGrade;
using training::CardKind;

/// "3... a6 4. Ba4 Nf6".
Text latest_moves(const Cursor& cursor, std::size_t most_plies) {
    GameLine game = cursor.played();
    const auto latest = std::span(game.moves).last(std::min(game.moves.size(), most_plies));
    const MoveList moves(latest.begin(), latest.end());
    game.moves.resize(game.moves.size() - moves.size());
    return line_text(board_at_end(game), moves);
}

} // namespace

bool hides_script_lines(const AppContext& context, std::optional<CardKind> kind) {
    const SessionConfig& config = context.config();
    return kind == CardKind::lesson && config.has_keyboard && config.is_watched;
}

ExerciseAttempt::ExerciseAttempt(GameView& view, training::TrainingSession& session,
                                 training::Exercise exercise)
    : view_(view), session_(session), exercise_(std::move(exercise)), task_(exercise_.task) {
    view_.cursor = cursor_after(guide_.played());
    view_.bottom = guide_.board().side_to_move();
    view_.learner = view_.bottom;
    view_.decorate = [this](BoardState& board_state) { decorate(board_state); };
    introduce();
}

void ExerciseAttempt::introduce() {
    const Board& board = guide_.board();
    context().say(
        {hides_script_lines(context(), exercise_.kind()) ? "" : "Exercise: " + board.fen(),
         exercise_.title + "."},
        Notice::Kind::fixed);
    view_.show(target());
    if (!exercise_.teaching.empty())
        context().say(speech_only(exercise_.teaching));
    const bool is_told_by_moves = is_starting_position(exercise_.tree.start) && !exercise_.problem;
    if (is_told_by_moves)
        context().say(speech_only(guide_.ply() == 0
                                      ? "The pieces stand as at the start of a game"
                                      : "After " + latest_moves(guide_, longest_game).spoken()));
    else
        for (const Color side : {board.side_to_move(), opposite(board.side_to_move())})
            context().say(speech_only(side_in_words(board.setup(), side)));
    if (const PgnMove* last = guide_.last_move()) {
        const std::string words = "The last move was " + last_move_in_words(guide_) + ".";
        context().narrate(
            {is_lesson() ? words : "The last move was " + last_move_of(guide_).written() + ".",
             words});
        tell_note(*last);
    }
    tell_task();
}

void ExerciseAttempt::tell_task() {
    if (!is_over())
        context().narrate(task_);
}

/// In the first lessons, the move that is asked for is marked on the board.
Highlight ExerciseAttempt::target() const {
    if (!exercise_.marks_target || is_over())
        return {};
    const Move move = *guide_.branches().front()->move;
    return {{move.from, move.to}};
}

void ExerciseAttempt::take(const TypedMove& typed) {
    const auto* refusal = std::get_if<MoveError>(&typed);
    take_move(context(), refusal != nullptr ? with_nearest_command(*refusal, "", {}) : typed,
              {[this](Move move) { submit(move); },
               [this](const SelectedPiece& piece) { view_.show_destinations(piece); }});
}

void ExerciseAttempt::submit(Move move) {
    view_.coach_state.job.start(
        {"Checking the move"},
        [this, move, effort = context().config().effort, exercise = exercise_,
         guide = guide_](const JobControl& control, const auto&) -> Action {
            coach::CoachEngine coach_engine(effort, control.stop);
            return [this, move, ruling = judge(exercise, guide, move, coach_engine)] {
                ruling.is_right ? accept(ruling) : refuse(ruling);
                (ruling.is_right ? view_.highlight.right_move : view_.highlight.wrong_move) = move;
            };
        });
}

void ExerciseAttempt::accept(const training::AnswerVerdict& ruling) {
    const std::vector<PgnMove>& line = ruling.line.moves;
    // A move that has just been shown is not known yet, and comes back soon.
    const bool was_shown = exercise_.shown_from && !session_.deck().training_log().has_answered(
                                                       card_for(*line.front().move));
    if (exercise_.kind() == CardKind::opening && grade_of_move_ != AnswerGrade::again)
        session_.answer(exercise_, card_for(*line.front().move),
                        was_shown ? AnswerGrade::hard : grade_of_move_);
    grade_of_move_ = AnswerGrade::good;
    has_shown_solution_ = has_hinted_ = false;
    training::enter_line(guide_, ruling.line);
    announce_last_move();
    const bool has_reply = !is_over();
    if (has_reply) {
        tell_note(line.front());
        guide_.forward();
        announce_last_move();
    }
    view_.show(target());
    tell_remark(ruling.remark);
    if (!has_reply)
        tell_note(line.front());
    if (is_lesson() && !is_over()) {
        task_ = comment_text_of(line[1]);
        tell_task();
    } else if (has_reply) {
        tell_note(line[1]);
    }
    if (is_over())
        decide();
}

void ExerciseAttempt::tell_remark(Text remark) {
    if (exercise_.problem && !is_over())
        remark = join_texts({remark, "Go on."}, " ");
    else if (exercise_.kind() == CardKind::puzzle && !exercise_.problem->known_themes().empty())
        remark +=
            " The theme: " + name_of(std::ranges::max(exercise_.problem->known_themes())) + ".";
    if (!remark.empty())
        context().say(std::move(remark));
}

void ExerciseAttempt::refuse(const training::AnswerVerdict& ruling) {
    context().say(ruling.remark);
    if (!ruling.line.moves.empty())
        tell_note(ruling.line.moves.front());
    view_.highlight = target();
    lower_grade(AnswerGrade::again);
    if (is_lesson())
        tell_task();
}

void ExerciseAttempt::announce_last_move() {
    view_.cursor.play(guide_.last_move()->move);
    context().say(
        {name_of(opposite(guide_.board().side_to_move())) + " plays " + guide_.last_move()->san,
         last_move_in_words(guide_)},
        Notice::Kind::move);
}

void ExerciseAttempt::tell_note(const PgnMove& move) {
    if (const std::string remarks = comment_text_of(move); !remarks.empty())
        context().say((exercise_.kind() == CardKind::opening ? "Note: " : "") + remarks,
                      Notice::Kind::lasting);
}

/// The searches behind the words are so short that nobody waits for them.
void ExerciseAttempt::advise(const engine::Variation& answer, const char* opening,
                             Text coach::Hint::*stage) {
    const Board& board = guide_.board();
    coach::CoachEngine coach_engine(coach::NodeBudget::check);
    coach::WhatIf what_if = coach_engine.what_if();
    context().say(
        opening +
        coach::hint_for(board, purpose_of(board, what_if.continued(board, answer.moves), what_if)).*
            stage);
}

void ExerciseAttempt::give_hint() {
    if (is_lesson() && std::exchange(has_hinted_, true))
        return show_solution();
    const engine::Variation answer = training::answer_at(guide_);
    const Square square = answer.moves.front().from;
    if (!is_lesson())
        lower_grade(AnswerGrade::hard);
    view_.show({{square}});
    if (exercise_.problem)
        return advise(answer, "Hint: ", &coach::Hint::idea);
    context().say("Hint: look at " + piece_text(describe(*guide_.board().at(square)), square) +
                  ".");
}

void ExerciseAttempt::show_solution() {
    engine::Variation answer = training::answer_at(guide_);
    if (exercise_.problem && guide_.ply() == exercise_.first_ply)
        answer.moves = exercise_.problem->solution;
    const Board& board = guide_.board();
    const Move move = answer.moves.front();
    has_shown_solution_ = true;
    view_.show({{move.from, move.to}});
    if (exercise_.problem)
        advise(answer, "The answer: ", &coach::Hint::solution);
    else
        context().say(is_lesson() ? Text("The answer: " + move_in_words(board, move) + ".")
                                  : Text("The answer: " + to_san(board, move) + ", " +
                                             move_in_words(board, move) + ".",
                                         "The answer: " + move_in_words(board, move)));
    // Asking for help is no failure in a lesson, which is there to teach.
    if (!is_lesson())
        lower_grade(AnswerGrade::again);
}

void ExerciseAttempt::give_up() {
    if (!is_decided_ && !(is_lesson() && has_shown_solution_))
        lower_grade(AnswerGrade::again);
}

void ExerciseAttempt::lower_grade(AnswerGrade grade) {
    const bool fails = grade == AnswerGrade::again;
    if (fails && exercise_.kind() == CardKind::opening && grade_of_move_ != AnswerGrade::again)
        session_.answer(exercise_, card_for(*guide_.branches().front()->move), grade);
    grade_of_move_ = std::min(grade_of_move_, grade);
    grade_ = std::min(grade_, grade);
    if (fails)
        decide();
}

void ExerciseAttempt::decide() {
    if (std::exchange(is_decided_, true))
        return;
    const training::TrainingLog& training_log = session_.deck().training_log();
    const Rating before = training_log.puzzle_rating().rating();
    if (exercise_.kind() != CardKind::opening)
        session_.answer(exercise_, exercise_.card, grade_);
    session_.count(exercise_, grade_);
    if (!hides_script_lines(context(), exercise_.kind()))
        context().say(grade_ == AnswerGrade::again ? "Verdict: failed" : "Verdict: solved",
                      Notice::Kind::fixed);
    if (const int change = points_of(training_log.puzzle_rating().rating()) - points_of(before);
        change != 0)
        context().say("The puzzle is rated " +
                      std::to_string(points_of(exercise_.problem->rating)) +
                      ". Your puzzle rating is now " + rating_text(training_log.puzzle_rating()) +
                      change_text(change) + ".");
}

training::Card ExerciseAttempt::card_for(Move move) const {
    return training::card_for(CardKind::opening, guide_.board(), move);
}

void ExerciseAttempt::decorate(BoardState& board_state) const {
    constexpr std::size_t plies_listed = 12;
    std::vector<Paragraph> text{paragraph_of(exercise_.title, Tone::strong), {}};
    text.push_back(paragraph_of(exercise_.teaching.empty()
                                    ? latest_moves(view_.cursor, plies_listed).written()
                                    : exercise_.teaching));

    board_state.captions.emplace_back(LinkedText::Overflow::wrap, std::move(text));
    if (const auto outcome = outcome_on(view_.board()); outcome && !has_legal_move(view_.board()))
        board_state.status = outcome_in_words(*outcome);
    if (exercise_.kind() != CardKind::opening)
        board_state.opening.clear();
}

std::vector<Widget> ExerciseAttempt::widgets() const {
    std::vector<Widget> widgets;
    if (!exercise_.teaching.empty())
        widgets = {Prose{exercise_.teaching}, Prose{}};
    if (!is_lesson() && guide_.ply() > exercise_.first_ply &&
        guide_.board().side_to_move() == view_.bottom)
        widgets.emplace_back(Prose{"The reply was " + last_move_of(guide_) + "."});
    if (!is_over())
        widgets.emplace_back(Prose{task_, Tone::strong});
    else if (is_lesson())
        widgets.emplace_back(Prose{"Well done.", Tone::good});
    else if (grade_ == AnswerGrade::again)
        widgets.emplace_back(
            Prose{"That is it. It will come back, for another try.", Tone::strong});
    else
        widgets.emplace_back(Prose{"Solved.", Tone::good});
    if (exercise_.marks_target && !is_over())
        widgets.emplace_back(
            Prose{"Click the marked piece, and then the marked square.", Tone::faint});
    return widgets;
}

} // namespace heatmate::app
