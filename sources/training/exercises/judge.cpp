#include "training/exercises/judge.hpp"

#include "coach/examination.hpp"
#include "notation/san.hpp"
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

bool mates(Board board, Move move) {
    board.play(move);
    return is_checkmate(board);
}

Ruling by_the_tree(const Exercise& exercise, const Cursor& cursor, PgnLine line) {
    const PgnMove& move = line.moves.front();
    if (is_marked_bad(move))
        return {false, "No: " + move.san + " is a mistake.", std::move(line)};
    return {true,
            exercise.problem && cursor.branches().front()->move == move.move
                ? "Right: " + move.san + " is the best move."
                : "Right.",
            std::move(line)};
}

Ruling by_the_engine(const Exercise& exercise, const Cursor& cursor, Move move,
                     coach::Analyst& analyst) {
    const Board& board = cursor.board();
    const GameLine game = cursor.played();
    const coach::Verdict verdict =
        coach::examine(analyst, {game, move, analyst.best_line(game), analyst.reply_to(game, move),
                                 game.moves.size() + 1});
    const bool is_the_mistake =
        cursor.ply() == exercise.first_ply && exercise.problem->mistake == move;
    const std::string san = to_san(board, move);
    if (verdict.judgement == coach::Judgement::sound && exercise.kind() == Kind::mistake &&
        !is_the_mistake) {
        MoveList line = part_to_find(board, verdict.played_line());
        line.resize(std::min(line.size(), answer_at(cursor).moves.size()));
        return {true,
                "Right: " + san + " is about as good as " + cursor.branches().front()->san + ".",
                pgn_line_of(board, line)};
    }
    // To tell what it misses would give the answer away.
    const bool is_a_miss = verdict.judgement == coach::Judgement::sound ||
                           (verdict.reason && verdict.reason->is_a_miss());
    const coach::Verdict for_its_reply{move, verdict.best, verdict.reply};
    return {false, "No: " + san + " is not good enough. " +
                       (is_a_miss ? "There is more to be had. " : "") +
                       consequence_of(board, is_a_miss ? for_its_reply : verdict)};
}

} // namespace

Ruling judge(const Exercise& exercise, const Cursor& cursor, Move move, coach::Analyst& analyst) {
    const Board& board = cursor.board();
    std::optional<PgnLine> known = known_line(exercise, cursor, move);
    if (exercise.kind() == Kind::ending)
        return judge_ending(exercise, cursor, known.value_or(pgn_line_of(board, MoveList{move})),
                            analyst);
    if (known)
        return by_the_tree(exercise, cursor, *std::move(known));
    if (mates(board, move))
        return {true, "Right: that is mate too.", pgn_line_of(board, MoveList{move})};
    if (exercise.problem)
        return by_the_engine(exercise, cursor, move, analyst);
    return {false, "No: " + to_san(board, move) +
                       (exercise.kind() == Kind::opening ? " is not in your repertoire."
                                                         : " is legal, but is not what is asked.")};
}

} // namespace heatmate::training
