#include "coach/verdict.hpp"

#include "coach/mistake_reason.hpp"
#include "notation/move_text.hpp"
#include "rules/outcome.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

/// The most plies that a reader can follow without a board.
constexpr std::size_t longest_line_to_read = 6;
constexpr std::size_t plies_without_reason = 4;

MoveList first_of(MoveList line, std::size_t plies) {
    line.resize(std::min(line.size(), plies));
    return line;
}

} // namespace

MoveList MoveVerdict::played_line() const {
    MoveList line{move};
    line.insert(line.end(), reply.moves.begin(), reply.moves.end());
    return line;
}

MoveVerdict judge(const Board& board, Move move, engine::Variation best, engine::Variation reply) {
    MoveVerdict verdict{move, std::move(best), std::move(reply)};
    // If the engine's own move turns out worse than it thought, that is no fault of the player.
    if (verdict.best.moves.empty() || verdict.best.moves.front() == move)
        return verdict;
    verdict.drop = drop_between(verdict.best.score, -verdict.reply.score);
    verdict.judgement = judgement_of(verdict.best.score, -verdict.reply.score);
    verdict.reason = find_mistake_reason(board, verdict);
    return verdict;
}

std::span<const Move> shown_part(const engine::Variation& line) {
    return std::span(line.moves).first(std::min(longest_line_to_read - 1, line.moves.size()));
}

MoveList refutation_in(const MoveVerdict& verdict) {
    const bool shows_it = verdict.reason && !verdict.reason->is_a_miss();
    return first_of(verdict.played_line(), shows_it ? verdict.reason->plies : plies_without_reason);
}

MoveList improvement_in(const MoveVerdict& verdict) {
    const bool shows_it = verdict.reason && verdict.reason->is_a_miss();
    return first_of(verdict.best.moves,
                    shows_it ? verdict.reason->plies : plies_without_reason - 1);
}

Text short_line(const Board& board, std::span<const Move> line) {
    if (line.size() <= longest_line_to_read)
        return line_text(board, line);
    return line_text(board, line.first(longest_line_to_read - 1)) + ", and so on";
}

bool ends_in_mate(Board board, const engine::Variation& line) {
    for (const Move move : line.moves)
        board.play(move);
    return line.score.is_mating() && std::ssize(line.moves) == 2 * line.score.moves_to_mate() - 1 &&
           is_checkmate(board);
}

Text consequence_of(const Board& board, const MoveVerdict& verdict) {
    const Board after = board_after(board, verdict.move);
    const MoveList refutation = refutation_in(verdict);
    const Text reply = short_line(after, std::span(refutation).subspan(1));
    if (!verdict.reason)
        return reply.empty() ? "" : "The reply is " + reply + ".";
    const MistakeReason& reason = *verdict.reason;
    return "It " + reason.text + (reason.how.empty() ? "" : ": " + reason.how) + "." +
           (reply.empty() || reason.is_a_miss() ? "" : " The reply is " + reply + ".");
}

} // namespace heatmate::coach
