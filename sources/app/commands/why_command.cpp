#include "app/commands/shared_commands.hpp"
#include "app/shared/review_report.hpp"
#include "app/shared/wording.hpp"
#include "coach/move_analysis.hpp"
#include "coach/story.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

struct ExplainedMove {
    GameLine before;
    coach::MoveVerdict verdict;
};

void tell(GameView& view, const std::vector<ExplainedMove>& moves) {
    const ByColor<Rating> ratings = ratings_at(view);
    // `show` steps through the first of the moves that is a mistake.
    const auto chief = std::ranges::max(
        moves, {}, [](const ExplainedMove& move) { return move.verdict.is_noteworthy(); });
    view.coach_state.coach_lines = coach_lines_for(chief.before, chief.verdict);
    if (chief.verdict.reason && !chief.verdict.reason->is_a_miss())
        view.show({squares_on(view.board(), chief.verdict.reason->pieces())});
    for (const auto& [before, verdict] : moves)
        view.context.say(
            explanation_of(before, verdict, ratings[board_at_end(before).side_to_move()]));
    if (chief.verdict.is_noteworthy())
        view.context.narrate("Type show to see it on the board.");
    view.coach_state.explained_position = view.board().setup();
}

/// Judges the moves that have no verdict yet, and explains them all.
void look_at(GameView& view, const std::vector<ExplainedMove>& moves) {
    view.coach_state.job.start(
        {"Looking at the move"},
        [&view, effort = view.context.config().effort, ratings = ratings_at(view),
         moves](const JobControl& control, const auto&) -> Action {
            coach::CoachEngine coach_engine(effort, control.stop);
            std::vector<ExplainedMove> judged = moves;
            for (auto& [before, verdict] : judged) {
                const Board board = board_at_end(before);
                if (verdict.best.moves.empty()) {
                    coach::MoveAnalysis analysis =
                        quick_analysis_of(coach_engine, before, verdict.move);
                    analysis.rating = ratings[board.side_to_move()];
                    verdict = examine(coach_engine, analysis);
                }
                if (!verdict.is_noteworthy())
                    look_for_purpose(coach_engine, board, verdict);
            }
            return [&view, judged] { tell(view, judged); };
        });
}

/// Against a bot that has answered, the person's own move is the one in question.
std::size_t plies_in_question(const GameView& view) {
    const bool has_been_answered =
        view.learner == view.board().side_to_move() && !view.is_looking_back();
    return std::min<std::size_t>(has_been_answered ? 2 : 1, view.cursor.played().moves.size());
}

} // namespace

void explain_last_moves(GameView& view) {
    const bool is_reviewed =
        view.review() != nullptr && view.coach_state.review_scope() == ReviewScope::whole_game;
    const GameLine game = view.cursor.played();
    std::vector<ExplainedMove> moves;
    for (std::size_t ply = game.moves.size() - plies_in_question(view); ply < game.moves.size();
         ++ply)
        moves.push_back(
            {{game.start,
              {game.moves.begin(), game.moves.begin() + static_cast<std::ptrdiff_t>(ply)}},
             is_reviewed ? view.review()->verdicts[ply]
                         : coach::MoveVerdict{game.moves[ply], {}, {}}});
    if (is_reviewed && std::ranges::all_of(moves, [](const ExplainedMove& move) {
            return move.verdict.is_noteworthy();
        }))
        return tell(view, moves);
    look_at(view, moves);
}

void explain_move(GameView& view, std::string_view argument) {
    const TypedMove typed =
        read_typed_move(view.board(), argument, view.context.settings().letters);
    const auto* move = std::get_if<Move>(&typed);
    if (const auto* refusal = std::get_if<MoveError>(&typed))
        return view.context.say(fixed_line_for(*refusal));
    if (move == nullptr || !view.has_move())
        return view.context.say("Name a whole move, as in: why not Nf3");
    look_at(view, {{view.cursor.played(), {*move, {}, {}}}});
}

void tell_why(GameView& view) {
    const GameLine game = view.cursor.played();
    if (game.moves.empty())
        view.context.say("There is no move to explain yet.");
    else if (view.cursor.is_on_main_line() && !view.is_looking_back() &&
             coach::loser_of(game, view.result()))
        with_review(view, [&view] {
            view.cursor.go_to(longest_game);
            if (view.review() != nullptr)
                tell_story(view);
        });
    else
        explain_last_moves(view);
}

bool tell_story(GameView& view) {
    const coach::GameReview& review = *view.review();
    const auto loser = coach::loser_of(review.game, view.result());
    if (!loser)
        return false;
    const coach::GameNarrative story = coach::story_of(review, *loser, view.ending());
    view.update_score();
    view.show({story.mate ? squares_on(view.board(), story.mate->pieces) : std::vector<Square>()});
    view.context.say(story.text);
    if (story.turn) {
        view.coach_state.coach_lines =
            coach_lines_for(review.line_before(*story.turn), review.verdicts[*story.turn]);
        view.context.narrate("Type show to see where it turned.");
        view.coach_state.explained_position = view.board().setup();
    }
    return true;
}

void show_coach_lines(GameView& view) {
    if (view.coach_state.coach_lines.empty())
        view.context.say("The coach has no line to show yet. Ask why, or for a hint.");
    else
        view.context.go(OpenVariationViewer{&view});
}

} // namespace heatmate::app
