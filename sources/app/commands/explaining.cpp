#include "app/commands/table_commands.hpp"
#include "app/shared/report.hpp"
#include "app/shared/wording.hpp"
#include "coach/examination.hpp"
#include "coach/story.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

struct Explained {
    GameLine before;
    coach::Verdict verdict;
};

void tell(Table& table, const std::vector<Explained>& moves) {
    const ByColor<Rating> ratings = ratings_at(table);
    // The first of them that is a mistake is what there is to show.
    const auto chief = std::ranges::max(
        moves, {}, [](const Explained& move) { return move.verdict.is_noteworthy(); });
    table.coaching.exhibits = exhibits_for(chief.before, chief.verdict);
    if (chief.verdict.reason && !chief.verdict.reason->is_a_miss())
        table.show({whereabouts(chief.verdict.reason->pieces, table.board(),
                                table.cursor.played().moves.size() - chief.before.moves.size())});
    for (const auto& [before, verdict] : moves)
        table.context.say(
            explanation_of(before, verdict, ratings[board_at_end(before).side_to_move()]));
    if (chief.verdict.is_noteworthy())
        table.context.say("Type show to see it on the board.");
}

/// Against a bot that has answered, the person's own move is the one in question.
std::size_t plies_in_question(const Table& table) {
    const bool has_been_answered =
        table.pupil == table.board().side_to_move() && !table.is_looking_back();
    return std::min<std::size_t>(has_been_answered ? 2 : 1, table.cursor.played().moves.size());
}

void explain_last_moves(Table& table) {
    const GameLine game = table.cursor.played();
    std::vector<Explained> moves;
    for (std::size_t ply = game.moves.size() - plies_in_question(table); ply < game.moves.size();
         ++ply)
        moves.push_back(
            {{game.start,
              {game.moves.begin(), game.moves.begin() + static_cast<std::ptrdiff_t>(ply)}},
             table.review() != nullptr ? table.review()->verdicts[ply]
                                       : coach::Verdict{game.moves[ply], {}, {}}});
    if (table.review() != nullptr)
        return tell(table, moves);
    table.coaching.start("Looking at the move",
                         [&table, effort = table.context.surroundings().effort,
                          moves](const auto& stop, const auto&) -> Action {
                             coach::Analyst analyst(effort, stop);
                             std::vector<Explained> judged = moves;
                             for (auto& [before, verdict] : judged)
                                 verdict =
                                     examine(analyst, first_look_at(analyst, before, verdict.move));
                             return [&table, judged] { tell(table, judged); };
                         });
}

} // namespace

void tell_why(Table& table) {
    const GameLine game = table.cursor.played();
    if (game.moves.empty())
        table.context.say("There is no move to explain yet.");
    else if (table.cursor.is_on_main_line() && !table.is_looking_back() &&
             coach::loser_of(game, table.result()))
        with_review(table, [&table] { tell_story(table); });
    else
        explain_last_moves(table);
}

bool tell_story(Table& table) {
    const coach::Review& review = *table.review();
    const auto loser = coach::loser_of(review.game, table.result());
    if (!loser)
        return false;
    const coach::Story story = coach::story_of(review, *loser);
    table.update_score();
    table.show(
        {story.mate ? whereabouts(story.mate->pieces, table.board(), 1) : std::vector<Square>()});
    table.context.say(with_moves(story.text));
    if (story.turn) {
        table.coaching.exhibits =
            exhibits_for(review.line_before(*story.turn), review.verdicts[*story.turn]);
        table.context.say("Type show to see where it turned.");
    }
    return true;
}

void show_exhibits(Table& table) {
    if (table.coaching.exhibits.empty())
        table.context.say("The coach has no line to show yet. Ask why, or for a hint.");
    else
        table.context.go(ToDemonstration{&table});
}

} // namespace heatmate::app
