#include "bots/candidate_moves.hpp"

#include <algorithm>
#include <cmath>

namespace heatmate {

namespace {

Move drawn_from(std::span<const engine::LikelyMove> likely, double exponent, Random& random) {
    double total = 0;
    for (const engine::LikelyMove& move : likely)
        total += std::pow(move.chance, exponent);
    double lot = random.fraction() * total;
    for (const engine::LikelyMove& move : likely) {
        lot -= std::pow(move.chance, exponent);
        if (lot < 0)
            return move.move;
    }
    return likely.front().move;
}

/// Whether a move recaptures after the loss of more than a pawn, or takes a queen that has just
/// captured.
bool is_never_missed(Move move, const Board& board) {
    const std::optional<PieceKind> lost = loss_before_recapture(move, board);
    return lost && (lost != PieceKind::pawn || board.victim_of(move)->kind() == PieceKind::queen);
}

} // namespace

MoveList sample_candidates(const CandidateMoveSettings& sampling,
                           std::span<const engine::LikelyMove> likely, const Board& board,
                           Random& random) {
    MoveList candidates;
    const auto add_candidate = [&candidates](Move move) {
        if (std::ranges::count(candidates, move) == 0)
            candidates.push_back(move);
    };
    for (auto draws = static_cast<int>(sampling.draws + random.fraction()); draws > 0; --draws)
        add_candidate(drawn_from(likely, sampling.exponent, random));
    const auto recapture = std::ranges::find_if(likely, [&board](const engine::LikelyMove& move) {
        return is_never_missed(move.move, board);
    });
    if (recapture != likely.end())
        add_candidate(recapture->move);
    return candidates;
}

std::optional<PieceKind> loss_before_recapture(Move move, const Board& board) {
    if (board.ply() == 0 || board.victim_of(move) == nullptr)
        return std::nullopt;
    for (const auto& piece : board.pieces(board.side_to_move()))
        if (piece->square_after(board.ply() - 1) == move.to)
            return piece->kind();
    return std::nullopt;
}

} // namespace heatmate
