#include "training/exercises/ending_judge.hpp"

#include "coach/peer_stats.hpp"
#include "coach/verdict.hpp"
#include "core/enum_array.hpp"
#include "notation/move_text.hpp"
#include "rules/game.hpp"
#include "rules/material.hpp"
#include "rules/outcome.hpp"

namespace heatmate::training {

namespace {

constexpr std::size_t moves_to_hold = 12;

/// Whether a score, from the opponent's point of view, means that the win or the draw is gone.
bool loses_the_goal(EndingGoal goal, Score score) {
    constexpr double winning = 75;
    return goal == EndingGoal::draw ? coach::win_percent(score) >= winning
                                    : coach::win_percent(-score) < winning;
}

/// Whether the goal is reached, after the opponent's reply or a move that ended the game.
bool has_reached_goal(const Exercise& ending, const Board& board) {
    constexpr int decisive_gain = 4;
    const Board start = ending.start().board();
    const Color side = start.side_to_move();
    if (outcome_on(board))
        return true;
    if (ending.goal == EndingGoal::draw)
        return !could_ever_mate(board, opposite(side)) ||
               static_cast<std::size_t>(board.ply() - start.ply()) >= 2 * moves_to_hold;
    const bool leaves_bare_king =
        material_of(board, opposite(side)) == 0 && material_of(board, side) >= 5;
    return ending.goal == EndingGoal::win &&
           (leaves_bare_king ||
            material_lead(board, side) - material_lead(start, side) >= decisive_gain);
}

/// `rule` is the rule of the game that has cost the win, if one has.
AnswerVerdict goal_lost(EndingGoal goal, const Board& board, const MoveList& reply,
                        const std::string& rule = "") {
    const std::string what =
        goal == EndingGoal::draw ? "No: now the game is lost" : "No: the win has gone";
    if (const auto outcome = outcome_on(board))
        return {false, what + ". " + outcome_in_words(*outcome) + "."};
    constexpr std::size_t plies_shown = 5;
    return {false,
            what + ", after " +
                line_text(board, std::span(reply).first(std::min(reply.size(), plies_shown))) +
                "." + rule};
}

/// A sentence on the draw that a reply leads to, if the pieces alone would still win; else empty.
std::string drawing_rule(const GameLine& game, const MoveList& reply,
                         coach::CoachEngine& coach_engine) {
    Board board = board_at_end(game);
    PositionSetup fresh = board.setup();
    for (const Move move : reply) {
        board.play(move);
        if (const auto outcome = outcome_on(board); outcome && !outcome->winner)
            return " That is a draw by " + name_of(outcome->reason) + ".";
    }
    const auto still_wins = [&] {
        return !loses_the_goal(EndingGoal::win, coach_engine.best_line({fresh, {}}).score);
    };
    // Repetition and the fifty-move rule matter only after a run of reversible moves.
    constexpr int plies_to_repeat = 4;
    constexpr int plies_near_limit = 40;
    if (fresh.halfmove_clock >= plies_to_repeat && still_wins())
        return " Your opponent can bring a position about for the third time, which is a draw by "
               "repetition.";
    return std::exchange(fresh.halfmove_clock, 0) >= plies_near_limit && still_wins()
               ? " There are too few moves left before the fifty-move rule draws."
               : "";
}

AnswerVerdict goal_reached(EndingGoal goal, const Board& board, PgnLine line) {
    const auto outcome = outcome_on(board);
    return {true,
            outcome                    ? outcome_in_words(*outcome) + "."
            : goal == EndingGoal::draw ? "You have held the draw."
                                       : "That wins: the rest is easy.",
            std::move(line)};
}

/// The engine's reply. A quick search can miss a slow win or a fortress, so a lost goal is
/// confirmed by a deeper one.
engine::Variation considered_reply(EndingGoal goal, const GameLine& game,
                                   coach::CoachEngine& coach_engine) {
    const engine::Variation reply = coach::natural_line(coach_engine, game);
    return loses_the_goal(goal, reply.score)
               ? coach_engine.best_line(game, coach::RelativeSearchEffort::usual * 12)
               : reply;
}

} // namespace

AnswerVerdict judge_ending(const Exercise& ending, const Cursor& cursor, PgnLine line,
                           coach::CoachEngine& coach_engine) {
    GameLine game = cursor.played();
    game.moves.push_back(*line.moves.front().move);
    Board board = board_at_end(game);
    if (const auto outcome = outcome_on(board))
        return outcome->winner || ending.goal == EndingGoal::draw
                   ? goal_reached(ending.goal, board, line)
                   : goal_lost(ending.goal, board, {});
    if (line.moves.size() == 1) {
        const engine::Variation reply = considered_reply(ending.goal, game, coach_engine);
        if (loses_the_goal(ending.goal, reply.score) || reply.moves.empty())
            return goal_lost(ending.goal, board, reply.moves,
                             ending.goal == EndingGoal::draw
                                 ? ""
                                 : drawing_rule(game, reply.moves, coach_engine));
        line.moves.push_back(pgn_line_of(board, MoveList{reply.moves.front()}).moves.front());
    }
    board.play(game.moves.emplace_back(*line.moves[1].move));
    if (outcome_on(board) && ending.goal != EndingGoal::draw)
        return goal_lost(ending.goal, board, {});
    if (has_reached_goal(ending, board)) {
        line.moves.resize(2);
        return goal_reached(ending.goal, board, line);
    }
    if (line.moves.size() == 2)
        if (const MoveList next = coach_engine.best_line(game).moves; !next.empty())
            line.moves.push_back(pgn_line_of(board, next).moves.front());
    return {true, "", std::move(line)};
}

std::string task_for(EndingGoal goal) {
    return EnumArray<EndingGoal, std::string, 3>{
        "Give checkmate.", "Win: get a queen, or take all that your opponent has.",
        "Make a draw, or hold out for " + std::to_string(moves_to_hold) + " moves."}[goal];
}

} // namespace heatmate::training
