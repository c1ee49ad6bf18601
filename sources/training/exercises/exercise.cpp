#include "training/exercises/exercise.hpp"

#include "coach/themes/combination.hpp"
#include "core/text.hpp"
#include "notation/move_text.hpp"
#include "rules/game.hpp"
#include "rules/outcome.hpp"

#include <algorithm>

namespace heatmate::training {

Cursor Exercise::start() const {
    Cursor cursor(tree);
    cursor.go_to(first_ply);
    return cursor;
}

Exercise exercise_of(const TrainingProblem& problem) {
    const auto& [start, lead_in] = problem.posed;
    const Board board = board_at_end(problem.posed);
    const MoveList to_find =
        problem.mistake ? part_to_find(board, problem.solution) : problem.solution;
    MoveList line = lead_in;
    line.insert(line.end(), to_find.begin(), to_find.end());
    return {.card = card_of(problem),
            .tree = {.start = start, .main_line = pgn_line_of(*Board::from_setup(start), line)},
            .first_ply = lead_in.size(),
            .title = problem.mistake ? "From a game of yours" : "Puzzle",
            .task = problem.mistake
                        ? "Here you played " + line_text(board, MoveList{*problem.mistake}) +
                              ". Find a better move."
                        : "Find the best move for " + name_of(board.side_to_move()) + ".",
            .problem = problem};
}

MoveList part_to_find(const Board& board, MoveList line) {
    constexpr std::size_t longest_point = 7;
    const std::size_t plies = std::min(coach::combination_in(board, line).plies, line.size());
    line.resize(plies == 0 || plies > longest_point ? 1 : (plies - 1) | 1);
    return line;
}

bool is_marked_bad(const PgnMove& move) {
    return std::ranges::any_of(
        move.marks, [](Nag mark) { return mark == Nag::mistake || mark == Nag::blunder; });
}

engine::Variation answer_at(const Cursor& cursor) {
    engine::Variation answer;
    Board board = cursor.board();
    const std::vector<const PgnMove*> line = cursor.line();
    for (std::size_t ply = cursor.ply(); ply < line.size(); ++ply)
        board.play(answer.moves.emplace_back(*line[ply]->move));
    if (is_checkmate(board) && answer.moves.size() % 2 == 1)
        answer.score = Score::mating_in(static_cast<int>(answer.moves.size() + 1) / 2);
    return answer;
}

void enter_line(Cursor& cursor, PgnLine line) {
    std::vector<PgnLine> branches = cursor.take_branches();
    std::erase_if(branches, [&](const PgnLine& other) {
        return other.moves.front().move == line.moves.front().move;
    });
    branches.insert(branches.begin(), std::move(line));
    cursor.put_branches(std::move(branches));
    cursor.forward();
}

} // namespace heatmate::training
