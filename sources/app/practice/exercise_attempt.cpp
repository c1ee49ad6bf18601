#include "app/practice/exercise_attempt.hpp"

#include "app/dialogs/promotion.hpp"
#include "app/shared/command.hpp"
#include "app/shared/my_rating.hpp"
#include "app/shared/wording.hpp"
#include "coach/advice.hpp"
#include "core/text.hpp"
#include "notation/board_words.hpp"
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
std::string latest_moves(const Cursor& cursor, std::size_t most_plies) {
    GameLine game = cursor.played();
    const auto latest = std::span(game.moves).last(std::min(game.moves.size(), most_plies));
    const MoveList moves(latest.begin(), latest.end());
    game.moves.resize(game.moves.size() - moves.size());
    return numbered_line(board_at_end(game), moves);
}

} // namespace

bool hides_script_lines(const AppContext& context, std::optional<CardKind> kind) {
    const SessionConfig& config = context.config();
    return context.is_full_screen() ||
           (kind == CardKind::lesson && config.has_keyboard && config.is_watched);
}

ExerciseAttempt::ExerciseAttempt(GameView& view, training::TrainingSession& session,
                                 training::Exercise exercise)
    : view_(view), session_(session), exercise_(std::move(exercise)),
      task_(exercise_.problem ? with_moves(exercise_.task) : exercise_.task) {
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
        Notice::SentenceOrScriptLine::fixed);
    view_.show();
    if (!exercise_.teaching.empty())
        context().say(speech_only(exercise_.teaching));
    const bool is_told_by_moves = is_starting_position(exercise_.tree.start) && !exercise_.problem;
    if (is_told_by_moves)
        context().say(speech_only(
            guide_.ply() == 0 ? "The pieces stand as at the start of a game"
                              : with_moves("After " + latest_moves(guide_, longest_game)).spoken));
    else
        for (const Color side : {board.side_to_move(), opposite(board.side_to_move())})
            context().say(speech_only(side_in_words(board.setup(), side)));
    if (const PgnMove* last = guide_.last_move()) {
        const std::string words = "The last move was " + last_move_in_words(guide_) + ".";
        context().say({exercise_.kind() == CardKind::lesson
                           ? words
                           : "The last move was " + last_move_of(guide_) + ".",
                       words});
        tell_note(*last);
    }
    tell_task();
}

void ExerciseAttempt::tell_task() {
    if (!context().is_full_screen())
        context().say(task_);
}

void ExerciseAttempt::take(const TypedMove& typed) {
    if (const auto* move = std::get_if<Move>(&typed))
        submit(*move);
    else if (const auto* promotion = std::get_if<UnfinishedPromotion>(&typed))
        ask_promotion(context(), promotion->move, [this](Move whole) { submit(whole); });
    else if (const auto* piece = std::get_if<SelectedPiece>(&typed))
        view_.show_destinations(*piece);
    else
        context().say(line_for(with_nearest_command(std::get<MoveError>(typed), "", {})));
}

void ExerciseAttempt::submit(Move move) {
    view_.coach_state.start("Checking the move",
                            [this, move, effort = context().config().effort, exercise = exercise_,
                             guide = guide_](const auto& stop, const auto&) -> Action {
                                coach::CoachEngine analyst(effort, stop);
                                return [this, ruling = judge(exercise, guide, move, analyst)] {
                                    ruling.is_right ? accept(ruling) : refuse(ruling);
                                };
                            });
}

void ExerciseAttempt::accept(const training::AnswerVerdict& ruling) {
    const std::vector<PgnMove>& line = ruling.line.moves;
    if (exercise_.kind() == CardKind::opening && grade_of_move_ != AnswerGrade::again)
        session_.answer(exercise_, card_for(*line.front().move), grade_of_move_);
    grade_of_move_ = AnswerGrade::good;
    has_shown_solution_ = false;
    training::enter_line(guide_, ruling.line);
    announce_last_move();
    const bool has_reply = !is_over();
    // A note follows its move; but on a full screen the reply would wipe it away.
    const bool notes_first = has_reply && !context().is_full_screen();
    if (notes_first)
        tell_note(line.front());
    if (has_reply) {
        guide_.forward();
        announce_last_move();
    }
    view_.show();
    tell_remark(ruling.remark, has_reply);
    if (!notes_first)
        tell_note(line.front());
    if (exercise_.kind() == CardKind::lesson && !is_over()) {
        task_ = comment_text_of(line[1]);
        tell_task();
    } else if (has_reply) {
        tell_note(line[1]);
    }
    if (is_over() && grade_ != AnswerGrade::again)
        decide();
}

void ExerciseAttempt::tell_remark(std::string remark, bool has_reply) {
    // A full screen has no lines for the moves.
    if (has_reply && context().is_full_screen())
        remark.insert(exercise_.kind() == CardKind::ending ? 0 : remark.size(),
                      " The reply is " + last_move_of(guide_) + ". ");
    if (exercise_.problem && !is_over())
        remark += " Go on.";
    else if (exercise_.kind() == CardKind::puzzle && !exercise_.problem->known_themes().empty())
        remark +=
            " The theme: " + name_of(std::ranges::max(exercise_.problem->known_themes())) + ".";
    if (!remark.empty())
        context().say(with_moves(join(split_words(remark), " ")));
}

void ExerciseAttempt::refuse(const training::AnswerVerdict& ruling) {
    context().say(with_moves(std::string(trim(ruling.remark))));
    if (!ruling.line.moves.empty())
        tell_note(ruling.line.moves.front());
    lower_grade(AnswerGrade::again);
    if (exercise_.kind() == CardKind::lesson)
        tell_task();
}

void ExerciseAttempt::announce_last_move() {
    view_.cursor.play(guide_.last_move()->move);
    context().say(
        {name_of(opposite(guide_.board().side_to_move())) + " plays " + guide_.last_move()->san,
         last_move_in_words(guide_)},
        Notice::SentenceOrScriptLine::move);
}

void ExerciseAttempt::tell_note(const PgnMove& move) {
    if (const std::string remarks = comment_text_of(move); !remarks.empty())
        context().say((exercise_.kind() == CardKind::opening ? "Note: " : "") + remarks,
                      Notice::SentenceOrScriptLine::note);
}

void ExerciseAttempt::give_hint() {
    const engine::Variation answer = training::answer_at(guide_);
    const Square square = answer.moves.front().from;
    lower_grade(AnswerGrade::hard);
    view_.show({{square}});
    context().say(with_moves(
        "Hint: " + (exercise_.problem ? coach::hint_for(guide_.board(), answer).idea
                                      : "look at " + describe(*guide_.board().at(square)) + ".")));
}

void ExerciseAttempt::show_solution() {
    engine::Variation answer = training::answer_at(guide_);
    if (exercise_.problem && guide_.ply() == exercise_.first_ply)
        answer.moves = exercise_.problem->solution;
    const Board& board = guide_.board();
    const Move move = answer.moves.front();
    has_shown_solution_ = true;
    view_.show({{move.from, move.to}});
    context().say(
        exercise_.problem
            ? with_moves("The answer: " + coach::hint_for(board, answer).solution)
            : Text("The answer: " + to_san(board, move) + ", " + move_in_words(board, move) + ".",
                   "The answer: " + move_in_words(board, move)));
    lower_grade(AnswerGrade::again);
}

void ExerciseAttempt::give_up() {
    if (!is_over() && grade_ != AnswerGrade::again)
        lower_grade(AnswerGrade::again);
}

void ExerciseAttempt::lower_grade(AnswerGrade grade) {
    const bool fails = grade == AnswerGrade::again;
    if (fails && exercise_.kind() == CardKind::opening && grade_of_move_ != AnswerGrade::again)
        session_.answer(exercise_, card_for(*guide_.branches().front()->move), grade);
    grade_of_move_ = std::min(grade_of_move_, grade);
    if (std::exchange(grade_, std::min(grade_, grade)) != AnswerGrade::again && fails)
        decide();
}

void ExerciseAttempt::decide() {
    const training::TrainingLog& training_log = session_.deck().training_log();
    const Rating before = training_log.puzzle_rating().rating();
    if (exercise_.kind() != CardKind::opening)
        session_.answer(exercise_, exercise_.card, grade_);
    session_.count(exercise_, grade_);
    context().say(grade_ == AnswerGrade::again ? "Verdict: failed" : "Verdict: solved",
                  Notice::SentenceOrScriptLine::fixed);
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
    std::vector<Paragraph> text{paragraph_of(exercise_.title, PanelWord::Emphasis::strong), {}};
    text.push_back(paragraph_of(exercise_.teaching.empty()
                                    ? latest_moves(view_.cursor, plies_listed)
                                    : exercise_.teaching));
    if (context().is_full_screen() && !is_over())
        text.insert(text.end(), {{}, paragraph_of(task_.written, PanelWord::Emphasis::strong)});
    board_state.panels.emplace_back(Panel::Overflow::wrap, std::move(text));
    if (const auto outcome = outcome_on(view_.board()); outcome && !has_legal_move(view_.board()))
        board_state.status = outcome_in_words(*outcome);
    if (exercise_.kind() != CardKind::opening)
        board_state.opening.clear();
}

} // namespace heatmate::app
