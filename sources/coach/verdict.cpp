#include "coach/verdict.hpp"

#include "coach/tactics.hpp"
#include "notation/san.hpp"
#include "rules/outcome.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>

namespace heatmate::coach {

namespace {

/// Longer mates are the engine's business, not a lesson.
constexpr int longest_mate_to_tell = 6;
/// A point of material must show as this many centipawns, or it is not why the move is bad.
constexpr int least_score_per_point = 40;

class Inquiry {
public:
    Inquiry(const Board& board, const Verdict& verdict)
        : before_(board), after_(board), verdict_(verdict), played_{verdict.move} {
        after_.play(verdict.move);
        std::ranges::copy(verdict.reply.moves, std::back_inserter(played_));
    }

    std::optional<Reason> about_mate() const {
        const Score best = verdict_.best.score;
        const Score reply = verdict_.reply.score;
        if (!best.is_mated() && reply.moves_to_mate() <= longest_mate_to_tell &&
            ends_in_mate(after_, verdict_.reply))
            return Reason{Reason::Kind::allows_mate,
                          "allows mate in " + std::to_string(reply.moves_to_mate())};
        if (const auto outcome = outcome_on(after_);
            outcome && !outcome->winner && verdict_.judgement != Judgement::sound)
            return Reason{Reason::Kind::draws, "draws by " + name_of(outcome->reason)};
        const bool still_mates_soon =
            reply.is_mated() &&
            (reply.moves_to_mate() < best.moves_to_mate() || best.moves_to_mate() > 1);
        if (!still_mates_soon && best.moves_to_mate() <= longest_mate_to_tell &&
            ends_in_mate(before_, verdict_.best))
            return Reason{Reason::Kind::misses_mate,
                          "misses mate in " + std::to_string(best.moves_to_mate())};
        return std::nullopt;
    }

    std::optional<Reason> about_material() const {
        const int kept = material_swing(before_, played_);
        const int possible = material_swing(before_, verdict_.best.moves);
        const int score_lost = verdict_.best.score.centipawns() + verdict_.reply.score.centipawns();
        const int points = std::max(-kept, possible);
        // Nor is a pawn the reason when the score falls by a rook.
        const bool explains_score = score_lost >= least_score_per_point * (possible - kept) &&
                                    (points > 1 || score_lost < 350);
        if (kept >= possible || !explains_score)
            return std::nullopt;
        return -kept >= possible ? Reason{Reason::Kind::loses, loss()}
                                 : Reason{Reason::Kind::misses_gain, missed_gain()};
    }

private:
    std::string loss() const {
        const auto tactic = tactic_in(after_, verdict_.reply.moves);
        const bool is_trade = before_.victim_of(verdict_.move) != nullptr && tactic &&
                              tactic->target == verdict_.move.to;
        if (!tactic || is_trade)
            return "loses " + spoils_of(before_, played_);
        if (tactic->kind == Tactic::Kind::free_capture)
            return "leaves " + tactic->object + " undefended";
        if (tactic->kind == Tactic::Kind::winning_capture)
            return "lets " + tactic->object + " be taken, and loses " + spoils_of(before_, played_);
        const bool is_on_a_line =
            tactic->kind == Tactic::Kind::pin || tactic->kind == Tactic::Kind::skewer;
        return (is_on_a_line ? "walks into " : "allows ") + name_of(*tactic);
    }

    std::string missed_gain() const {
        const auto tactic = tactic_in(before_, verdict_.best.moves);
        // Taking the same piece in a worse way is not missing it.
        if (tactic && tactic->target != verdict_.move.to)
            return "misses " + name_of(*tactic);
        return "misses a line that wins " + spoils_of(before_, verdict_.best.moves);
    }

    const Board& before_;
    Board after_;
    const Verdict& verdict_;
    MoveList played_;
};

} // namespace

Verdict judge(const Board& board, Move move, engine::Variation best, engine::Variation reply) {
    Verdict verdict{move, std::move(best), std::move(reply)};
    // If the engine's own move turns out worse than it thought, that is no fault of the player.
    if (verdict.best.moves.empty() || verdict.best.moves.front() == move)
        return verdict;
    verdict.drop =
        std::max(win_percent(verdict.best.score) - win_percent(-verdict.reply.score), 0.0);
    verdict.judgement = judgement_of(verdict.drop);
    const Inquiry inquiry(board, verdict);
    verdict.reason = inquiry.about_mate();
    if (!verdict.reason && verdict.judgement != Judgement::sound)
        verdict.reason = inquiry.about_material();
    return verdict;
}

std::span<const Move> shown_part(const engine::Variation& line) {
    const std::size_t plies = line.score.is_mate() ? 2 * longest_mate_to_tell : 7;
    return std::span(line.moves).first(std::min(plies, line.moves.size()));
}

bool ends_in_mate(Board board, const engine::Variation& line) {
    for (const Move move : line.moves)
        board.play(move);
    return line.score.is_mating() && std::ssize(line.moves) == 2 * line.score.moves_to_mate() - 1 &&
           is_checkmate(board);
}

std::string consequence_of(const Board& board, const Verdict& verdict) {
    Board after = board;
    after.play(verdict.move);
    const std::string reply = numbered_line(after, shown_part(verdict.reply));
    if (!verdict.reason)
        return reply.empty() ? "" : "The reply is " + reply + ".";
    return "It " + verdict.reason->text +
           (reply.empty() || verdict.reason->is_a_miss() ? "" : ": " + reply) + ".";
}

} // namespace heatmate::coach
