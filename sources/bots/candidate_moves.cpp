#include "bots/candidate_moves.hpp"

#include <algorithm>
#include <cmath>

namespace heatmate {

namespace {

Move drawn_from(std::span<const engine::LikelyMove> likely, double focus, Random& random) {
    double total = 0;
    for (const engine::LikelyMove& move : likely)
        total += std::pow(move.chance, focus);
    double lot = random.fraction() * total;
    for (const engine::LikelyMove& move : likely) {
        lot -= std::pow(move.chance, focus);
        if (lot < 0)
            return move.move;
    }
    return likely.front().move;
}

/// Taking back a piece, or the queen that has just taken anything.
bool is_never_missed(Move move, const Board& board) {
    const std::optional<PieceKind> lost = loss_avenged_by(move, board);
    return lost && (lost != PieceKind::pawn || board.victim_of(move)->kind() == PieceKind::queen);
}

} // namespace

MoveList ideas_of(const CandidateSettings& imagination, std::span<const engine::LikelyMove> likely,
                  const Board& board, Random& random) {
    MoveList ideas;
    const auto think_of = [&ideas](Move move) {
        if (std::ranges::count(ideas, move) == 0)
            ideas.push_back(move);
    };
    for (auto draws = static_cast<int>(imagination.draws + random.fraction()); draws > 0; --draws)
        think_of(drawn_from(likely, imagination.focus, random));
    const auto revenge = std::ranges::find_if(likely, [&board](const engine::LikelyMove& move) {
        return is_never_missed(move.move, board);
    });
    if (revenge != likely.end())
        think_of(revenge->move);
    return ideas;
}

std::optional<PieceKind> loss_avenged_by(Move move, const Board& board) {
    if (board.ply() == 0 || board.victim_of(move) == nullptr)
        return std::nullopt;
    for (const auto& piece : board.pieces(board.side_to_move()))
        if (piece->square_after(board.ply() - 1) == move.to)
            return piece->kind();
    return std::nullopt;
}

} // namespace heatmate
