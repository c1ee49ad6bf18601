// A new ending or opening line is shown before it is asked.

#include "app/practice/practice.hpp"
#include "coach/wording/explanations.hpp"
#include "notation/pgn/comments.hpp"

namespace heatmate::app {

CoachVariation demonstration_of(const training::Exercise& exercise,
                                coach::CoachEngine& coach_engine) {
    if (exercise.kind() != training::CardKind::opening)
        return {"How it is done",
                {exercise.tree.start, {}},
                exercise.tree.moves(),
                {},
                exercise.teaching};
    const Color side = exercise.start().board().side_to_move();
    Cursor cursor(exercise.tree);
    // The line begins with the reply that the first new move answers.
    cursor.go_to(std::max<std::size_t>(*exercise.shown_from, 1) - 1);
    CoachVariation line{"A new line", cursor.played(), {}};
    for (; !cursor.branches().empty(); cursor.forward()) {
        const PgnMove& move = *cursor.branches().front();
        const Board& board = cursor.board();
        Text note = users_text(comment_text_of(move));
        if (comment_text_of(move).empty() && board.side_to_move() == side) {
            coach::WhatIf what_if = coach_engine.what_if();
            note = explanation_of_good_move(
                board, purpose_of(board, what_if.continued(board, {*move.move}), what_if));
        }
        line.moves.push_back(*move.move);
        line.notes.push_back(std::move(note));
    }
    return line;
}

} // namespace heatmate::app
