#include "coach/mate_by_checks.hpp"
#include "coach/move_analysis.hpp"
#include "coach/peer_stats.hpp"
#include "rules/game.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

constexpr double least_doubtful_drop = 4.5;

double drop_in(const MoveAnalysis& in_hand) {
    return drop_between(in_hand.best.score, -in_hand.reply.score);
}

bool is_doubtful(const MoveAnalysis& in_hand) {
    return drop_in(in_hand) >= least_doubtful_drop ||
           judgement_of(in_hand.best.score, -in_hand.reply.score) != Judgement::sound;
}

/// The rest of a line, for the opponent.
engine::Variation reply_in(const engine::Variation& line) {
    return {line.score.is_mating() ? Score::mated_in(line.score.moves_to_mate() - 1) : -line.score,
            {line.moves.begin() + 1, line.moves.end()}};
}

/// Two searches of their own can differ by more than the moves do, so both are given one.
void set_side_by_side(Analyst& analyst, MoveAnalysis& in_hand, SearchShare look) {
    const std::vector<engine::Variation> lines =
        analyst.lines_of(in_hand.game, {in_hand.best.moves.front(), in_hand.move}, look);
    const auto own =
        std::ranges::find(lines, in_hand.move, [](const auto& line) { return line.moves.front(); });
    if (own == lines.end() || lines.size() < 2)
        return;
    in_hand.best = lines.front();
    // Where the move ends the game, the rules have the last word.
    if (!in_hand.reply.moves.empty())
        in_hand.reply = reply_in(*own);
}

/// The nodes go where they could change a mark that matters.
void look_again(Analyst& analyst, MoveAnalysis& in_hand) {

    constexpr double plain_blunder = 25;
    const int times = std::clamp(32 / static_cast<int>(in_hand.moves_in_all), 1, 8);
    const auto is_close_call = [&] {
        return drop_in(in_hand) >= (times > 1 ? least_doubtful_drop : near_mistake) &&
               drop_in(in_hand) < plain_blunder;
    };
    const auto has_rival = [&] {
        return is_doubtful(in_hand) && !in_hand.best.moves.empty() &&
               in_hand.best.moves.front() != in_hand.move;
    };
    if (drop_in(in_hand) >= near_mistake || is_close_call())
        in_hand.best = analyst.best_line(in_hand.game, is_close_call() ? SearchShare::usual * times
                                                                       : SearchShare::usual);
    if (has_rival() && !is_close_call())
        set_side_by_side(analyst, in_hand, SearchShare::usual);
    if (has_rival() && is_close_call())
        set_side_by_side(analyst, in_hand, SearchShare::close * times);
}

void look_for_mate_by_checks(MoveAnalysis& in_hand) {
    if (in_hand.best.moves.empty() || in_hand.best.score.is_mated() ||
        in_hand.reply.moves.empty() || in_hand.reply.score.is_mate())
        return;
    const auto hunt_after = [&in_hand](Move move) {
        Board board = board_at_end(in_hand.game);
        board.play(move);
        return mate_by_checks_on(std::move(board));
    };
    if (const auto hunt = hunt_after(in_hand.move); hunt && !hunt_after(in_hand.best.moves.front()))
        in_hand.reply = *hunt;
}

} // namespace

MoveAnalysis first_look_at(Analyst& analyst, const GameLine& game, Move move) {
    engine::Variation reply = analyst.reply_to(game, move, SearchShare::quick);
    return {game, move, analyst.best_line(game, SearchShare::quick), std::move(reply)};
}

MoveVerdict examine(Analyst& analyst, MoveAnalysis in_hand) {
    if (is_doubtful(in_hand))
        look_again(analyst, in_hand);
    look_for_mate_by_checks(in_hand);
    MoveVerdict verdict = judge(board_at_end(in_hand.game), in_hand.move, std::move(in_hand.best),
                                std::move(in_hand.reply));
    survey_likely_moves(analyst, in_hand.game, verdict);
    return verdict;
}

} // namespace heatmate::coach
