#include "app/practice/practice.hpp"
#include "coach/annotation.hpp"
#include "library/library.hpp"
#include "notation/pgn/editing.hpp"
#include "training/insights/archive.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

/// Finds the library game in which a mistake was made. It gets the coach's notes if a review is
/// cached.
std::optional<PgnGame> game_of(const training::TrainingProblem& mistake, const DataPaths& folders,
                               coach::NodeBudget effort, const std::stop_token& stop) {
    constexpr std::size_t most_tried = 200;
    const Board board = board_at_end(mistake.posed);
    MoveList moves = mistake.posed.moves;
    moves.push_back(*mistake.mistake);
    library::Library games(folders, {stop}, library::folders_without_studies);
    library::GameReader reader;
    for (const library::FoundGame& found :
         games.find({.positions = {key_of(board)}}, 0, most_tried).games) {
        const auto game = reader.read(found);
        if (!game || game->start != mistake.posed.start)
            continue;
        const MoveList played = game->moves();
        if (std::ranges::mismatch(moves, played).in1 != moves.end())
            continue;
        auto review =
            training::archive_cache(folders, effort)
                .find({game->start, played}, training::focus_on(*game, board.side_to_move()));
        if (!review)
            return *game;
        review->ratings = coach::ratings_in(game->tags, average_rating);
        return coach::annotated(*game, *review);
    }
    return std::nullopt;
}

/// The game gets the mistake and the better line, as far as it lacks them.
StudyOptions plan_for(const training::TrainingProblem& mistake, PgnGame game) {
    const TreePath place(mistake.posed.moves.size());
    Cursor cursor = cursor_at(std::move(game), place);
    const Color side = cursor.board().side_to_move();
    cursor.play(mistake.mistake);
    cursor.back();
    for (const Move move : mistake.solution)
        cursor.play(move);
    return {.picked = {cursor.game()}, .place = place, .bottom = side};
}

} // namespace

void study_exercise(GameView& view, const ExerciseAttempt& attempt, const PgnGame* source) {
    AppContext& context = view.context;
    const std::optional<training::TrainingProblem>& problem = attempt.exercise().problem;
    if (!problem || !problem->mistake)
        return context.go(StudyOptions{.picked = {attempt.guide().game()},
                                       .place = attempt.guide().path(),
                                       .bottom = view.bottom});
    if (source != nullptr)
        return context.go(plan_for(*problem, *source));
    view.coach_state.job.start(
        {"Looking for the game"},
        [&context, mistake = *problem, effort = context.config().effort,
         folders = context.config().folders](const JobControl& control, const auto&) -> Action {
            const PgnGame game = game_of(mistake, folders, effort, control.stop)
                                     .value_or(cursor_after(mistake.posed).game());
            return [&context, plan = plan_for(mistake, game)] { context.go(plan); };
        });
}

} // namespace heatmate::app
