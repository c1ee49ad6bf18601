#include "app/shared/explanation.hpp"

#include "app/shared/wording.hpp"
#include "coach/peer_stats.hpp"
#include "coach/wording/explanations.hpp"
#include "core/text.hpp"
#include "notation/move_text.hpp"
#include "notation/san.hpp"
#include "rules/game.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

Text criticism_of(const Board& board, const coach::MoveVerdict& verdict) {
    const auto chances = [](Score score) {
        return with_decimals(coach::win_percent(score), 0) + "%";
    };
    const std::string fall =
        verdict.drop < 5 ? ""
                         : ": " + name_of(board.side_to_move()) + "'s chances fall from " +
                               chances(verdict.best.score) + " to " + chances(-verdict.reply.score);

    return (verdict.judgement == coach::MoveClassification::inaccuracy ? " is an " : " is a ") +
           name_of(verdict.judgement) + fall + ". " + coach::explanation_of_mistake(board, verdict);
}

Text praise_of(const Board& board, const coach::MoveVerdict& verdict) {
    const bool is_best = verdict.best.moves.front() == verdict.move;
    coach::WhatIf what_if(verdict.what_ifs);
    return join_texts(
        {is_best ? " is the best move." : " is sound.",
         explanation_of_good_move(board, purpose_of(board, verdict.played_line(), what_if)),
         is_best ? Text()
                 : "The coach would play " + move_text(board, verdict.best.moves.front()) + "."},
        " ");
}

} // namespace

std::vector<Square> current_squares_of(const std::vector<Square>& squares, const Board& board,
                                       std::size_t plies_ago) {
    std::vector<Square> now;
    for (const Color side : both_colors)
        for (const Piece* piece : board.pieces_in_play(side))
            if (std::ranges::count(
                    squares, piece->square_after(board.ply() - static_cast<Ply>(plies_ago))) > 0)
                now.push_back(piece->square());
    return now;
}

std::vector<Square> squares_on(const Board& board, const std::vector<coach::PlacedPiece>& pieces) {
    std::vector<Square> squares;
    for (const auto& [piece, square] : pieces)
        if (board.holds(square, piece))
            squares.push_back(square);
    return squares;
}

std::vector<CoachVariation> coach_lines_for(const GameLine& game,
                                            const coach::MoveVerdict& verdict) {
    CoachVariation played{"The move and its reply", game, coach::refutation_in(verdict)};
    if (!verdict.is_noteworthy())
        return {played};
    CoachVariation better{"The better line", game, coach::improvement_in(verdict)};

    (verdict.reason->is_a_miss() ? better : played).pieces =
        squares_on(board_at_end(game), verdict.reason->pieces());
    return verdict.reason->is_a_miss() ? std::vector{better} : std::vector{played, better};
}

Text explanation_of(const GameLine& game, const coach::MoveVerdict& verdict, Rating rating) {
    const Board board = board_at_end(game);
    const std::string remark = remark_on(verdict, coach::peer_stats_of(game, verdict, rating));
    return leading_move_text(board, verdict.move) +
           (verdict.is_noteworthy() ? criticism_of(board, verdict) : praise_of(board, verdict)) +
           (remark.empty() ? "" : " " + remark);
}

} // namespace heatmate::app
