#include "app/shared/explanation.hpp"

#include "app/shared/wording.hpp"
#include "coach/peer_stats.hpp"
#include "coach/purpose.hpp"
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
           name_of(verdict.judgement) + fall + ". " + advice_on(board, verdict);
}

Text praise_of(const Board& board, const coach::MoveVerdict& verdict) {
    const bool is_best = verdict.best.moves.front() == verdict.move;
    const Score reply = verdict.reply.score;
    const engine::Variation line{reply.is_mated() ? Score::mating_in(reply.moves_to_mate() + 1)
                                                  : -reply,
                                 verdict.played_line()};
    return (is_best ? " is the best move. " : " is sound. ") +
           capitalized(coach::purpose_of(board, line).explanation) + "." +
           (is_best
                ? Text()
                : " The coach would play " + move_text(board, verdict.best.moves.front()) + ".");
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

std::vector<CoachVariation> coach_lines_for(const GameLine& game,
                                            const coach::MoveVerdict& verdict) {
    CoachVariation played{"The move and its reply", game, coach::refutation_in(verdict)};
    if (!verdict.is_noteworthy())
        return {played};
    CoachVariation better{"The better line", game, coach::improvement_in(verdict)};
    if (!verdict.reason)
        return {played, better};
    (verdict.reason->is_a_miss() ? better : played).pieces = verdict.reason->pieces;
    return verdict.reason->is_a_miss() ? std::vector{better} : std::vector{played, better};
}

Text advice_on(const Board& board, const coach::MoveVerdict& verdict) {
    return join_texts(
        {coach::consequence_of(board, verdict),
         "Better was " + coach::short_line(board, coach::improvement_in(verdict)) + "."},
        " ");
}

Text explanation_of(const GameLine& game, const coach::MoveVerdict& verdict, Rating rating) {
    const Board board = board_at_end(game);
    const std::string remark = remark_on(verdict, coach::peer_stats_of(game, verdict, rating));
    return leading_move_text(board, verdict.move) +
           (verdict.is_noteworthy() ? criticism_of(board, verdict) : praise_of(board, verdict)) +
           (remark.empty() ? "" : " " + remark);
}

} // namespace heatmate::app
