#include "coach/tactics.hpp"

#include "coach/themes/combination.hpp"
#include "core/text.hpp"
#include "rules/legality.hpp"
#include "rules/material.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <numeric>

namespace heatmate::coach {

namespace {

/// Removes pairs of equal captures, one by each side.
void cancel_trades(ByColor<std::vector<PieceKind>>& taken, const auto& likeness) {
    std::erase_if(taken[Color::white], [&](PieceKind kind) {
        const auto like = std::ranges::find(taken[Color::black], likeness(kind), likeness);
        const bool is_traded = like != taken[Color::black].end();
        if (is_traded)
            taken[Color::black].erase(like);
        return is_traded;
    });
}

std::string with_articles(std::vector<PieceKind> kinds) {
    std::vector<std::string> parts;
    for (const PieceKind kind :
         {PieceKind::queen, PieceKind::rook, PieceKind::bishop, PieceKind::knight, PieceKind::pawn})
        if (const auto count = std::ranges::count(kinds, kind); count > 0)
            parts.push_back(count == 1 ? "a " + name_of(kind) : counted(count, name_of(kind)));
    return listed(parts);
}

} // namespace

int material_swing(Board board, std::span<const Move> line) {
    const Color side = board.side_to_move();
    const int before = material_lead(board, side);
    for (const Move move : settled_part(board, line))
        board.play(move);
    return material_lead(board, side) - before;
}

std::string material_won_in(Board board, std::span<const Move> line) {
    ByColor<std::vector<PieceKind>> taken;
    for (const Move move : settled_part(board, line)) {
        if (move.promotion)
            return "material";
        if (const Piece* victim = board.victim_of(move))
            taken[board.side_to_move()].push_back(victim->kind());
        board.play(move);
    }
    // Even trades are not part of the material won.
    cancel_trades(taken, std::identity());
    cancel_trades(taken, [](PieceKind kind) { return points_of(kind); });
    const auto points = [&](Color side) {
        return std::accumulate(taken[side].begin(), taken[side].end(), 0,
                               [](int sum, PieceKind kind) { return sum + points_of(kind); });
    };
    const Color winner = points(Color::white) > points(Color::black) ? Color::white : Color::black;
    return with_articles(taken[winner]) + (taken[opposite(winner)].empty()
                                               ? ""
                                               : " for " + with_articles(taken[opposite(winner)]));
}

std::vector<const Piece*> hanging_pieces(const Board& board) {
    std::vector<const Piece*> pieces = board.pieces_in_play(opposite(board.side_to_move()));
    std::erase_if(pieces, [&](const Piece* piece) {
        return piece->kind() == PieceKind::king || exchange_gain(board, piece->square()) <= 0;
    });
    std::ranges::stable_sort(pieces, std::greater(), &Piece::kind);
    return pieces;
}

} // namespace heatmate::coach
