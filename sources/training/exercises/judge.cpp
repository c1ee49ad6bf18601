#include "training/exercises/judge.hpp"

#include "coach/move_analysis.hpp"
#include "coach/wording/explanations.hpp"
#include "notation/move_text.hpp"
#include "notation/move_words.hpp"
#include "rules/attacks.hpp"
#include "rules/legality.hpp"
#include "rules/outcome.hpp"
#include "training/exercises/ending_judge.hpp"

#include <algorithm>

namespace heatmate::training {

namespace {

std::optional<PgnLine> known_line(const Exercise& exercise, Cursor cursor, Move move) {
    for (PgnLine& line : cursor.take_branches())
        if (line.moves.front().move == move)
            return std::move(line);
    return exercise.other_line ? exercise.other_line(cursor.board(), move) : std::nullopt;
}

bool mates(const Board& board, Move move) {
    return is_checkmate(board_after(board, move));
}

/// What the first move of a solved problem does. `rest` is the line that has just solved it.
Text point_of_solution(const Exercise& exercise, const Cursor& cursor, const PgnLine& rest,
                       coach::CoachEngine& coach_engine) {
    const GameLine played = cursor.played();
    MoveList solution(played.moves.begin() + static_cast<std::ptrdiff_t>(exercise.first_ply),
                      played.moves.end());
    solution.push_back(*rest.moves.front().move);
    const Board start = board_at_end(exercise.problem->posed);
    coach::WhatIf what_if = coach_engine.what_if();

    const Text point = explanation_of_good_move(
        start, purpose_of(start, what_if.continued(start, solution), what_if));
    return point.empty() || solution.size() == 1
               ? point
               : "The key was " + move_text(start, solution.front()) + ". " + point;
}

AnswerVerdict by_the_tree(const Exercise& exercise, PgnLine line) {
    const PgnMove& move = line.moves.front();
    if (is_marked_bad(move))
        return {false, "No: " + move_text(move.san, move.move) + " is a mistake.", std::move(line)};
    const bool is_last = line.moves.size() <= 2;
    return {true,
            exercise.problem ? "Right: " + move_text(move.san, move.move) + " is the best move."
            : is_last        ? "Right."
                             : "",
            std::move(line)};
}

/// Says why a move is not what the lesson asked, in words, since the first lessons come before
/// notation.
std::string why_not_the_task(const Board& board, Move move, Move answer) {
    const auto checks = [&board](Move any) { return is_in_check(board_after(board, any)); };
    if (mates(board, answer) && checks(move)) {
        const Board after = board_after(board, move);
        return "that is check, but there is a way out: " +
               move_in_words(after, legal_moves(after).front()) + ".";
    }
    if (board.castling_wing(answer))
        return "to castle, move the king two squares. The rook follows by itself.";
    const PieceKind kind = board.at(answer.from)->kind();
    if (board.at(move.from)->kind() != kind)
        return "that moves your " + name_of(board.at(move.from)->kind()) +
               ", and this one is for your " + name_of(kind) + ".";
    return move_in_words(board, move) + (checks(answer) && !checks(move)
                                             ? " does not attack the king."
                                             : " is allowed, but is not the task.");
}

AnswerVerdict by_the_engine(const Exercise& exercise, const Cursor& cursor, Move move,
                            coach::CoachEngine& coach_engine) {
    const Board& board = cursor.board();
    const GameLine game = cursor.played();
    const coach::MoveVerdict verdict =
        coach::examine(coach_engine, {game, move, coach_engine.best_line(game),
                                      coach_engine.reply_to(game, move), game.moves.size() + 1});
    const bool is_the_mistake =
        cursor.ply() == exercise.first_ply && exercise.problem->mistake == move;
    const Text san = move_text(board, move);
    if (verdict.judgement == coach::MoveClassification::sound &&
        exercise.kind() == CardKind::mistake && !is_the_mistake) {
        MoveList line = part_to_find(board, verdict.played_line().moves);
        line.resize(std::min(line.size(), answer_at(cursor).moves.size()));
        return {true,
                "Right: " + san + " is about as good as " +
                    move_text(board, *cursor.branches().front()->move) + ".",
                pgn_line_of(board, line)};
    }
    const Text harm = harm_of(board, verdict);
    const bool is_punished =
        !harm.empty() &&
        (!verdict.reason->is_a_miss() || (verdict.reason->reply && verdict.reason->reply->wins));
    return {
        false,
        "No: " + san + " is not good enough. " +
            (is_punished ? harm : "It gives nothing away at once, but there is a stronger move.")};
}

/// Says what is wrong with an opening move, without giving the repertoire's move away.
Text why_not_the_line(const Cursor& cursor, Move move, coach::CoachEngine& coach_engine) {
    const Board& board = cursor.board();
    const coach::MoveVerdict verdict =
        coach::examine(coach_engine, coach::quick_analysis_of(coach_engine, cursor.played(), move));
    if (verdict.judgement != coach::MoveClassification::sound) {
        const Text harm = verdict.reason->is_a_miss() ? "" : harm_of(board, verdict);
        return harm.empty() ? "It lets a stronger move go." : harm;
    }
    const std::vector<const PgnMove*> line = cursor.line();
    const bool comes_later =
        std::ranges::count(std::span(line).subspan(cursor.ply()), move, &PgnMove::move) > 0;
    return comes_later ? "You play it later in this line."
                       : "It is a sound move, but your line has another.";
}

} // namespace

AnswerVerdict judge(const Exercise& exercise, const Cursor& cursor, Move move,
                    coach::CoachEngine& coach_engine) {
    const Board& board = cursor.board();
    std::optional<PgnLine> known = known_line(exercise, cursor, move);
    if (exercise.kind() == CardKind::ending)
        return judge_ending(exercise, cursor, known.value_or(pgn_line_of(board, MoveList{move})),
                            coach_engine);
    if (known) {
        AnswerVerdict verdict = by_the_tree(exercise, *std::move(known));
        if (verdict.is_right && exercise.problem && verdict.line.moves.size() <= 2)
            verdict.remark = join_texts(
                {verdict.remark, point_of_solution(exercise, cursor, verdict.line, coach_engine)},
                " ");
        if (!verdict.is_right && exercise.kind() == CardKind::opening &&
            verdict.line.moves.front().comments.empty())
            verdict.remark = join_texts(
                {verdict.remark,
                 harm_of(board,
                         coach::examine(coach_engine, coach::quick_analysis_of(
                                                          coach_engine, cursor.played(), move)))},
                " ");
        return verdict;
    }
    if (mates(board, move))
        return {true, "Right: that is mate too.", pgn_line_of(board, MoveList{move})};
    if (exercise.problem)
        return by_the_engine(exercise, cursor, move, coach_engine);
    if (exercise.kind() == CardKind::opening)
        return {false, "No: " + move_text(board, move) + " is not in your repertoire. " +
                           why_not_the_line(cursor, move, coach_engine)};
    return {false, "No: " + why_not_the_task(board, move, *cursor.branches().front()->move)};
}

} // namespace heatmate::training
