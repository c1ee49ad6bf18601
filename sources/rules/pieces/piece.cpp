#include "rules/pieces/piece.hpp"

#include "rules/board.hpp"
#include "rules/pieces/bishop.hpp"
#include "rules/pieces/king.hpp"
#include "rules/pieces/knight.hpp"
#include "rules/pieces/pawn.hpp"
#include "rules/pieces/queen.hpp"
#include "rules/pieces/rook.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace heatmate {

Piece::Piece(ColoredPiece piece) : colored_piece_(piece) {
    constexpr std::size_t usual_history = 8;
    history_.reserve(usual_history);
}

std::optional<Square> Piece::square_after(Ply ply) const {
    const auto later = std::ranges::upper_bound(history_, ply, {}, &PieceHistoryEntry::ply);
    return later == history_.begin() ? std::nullopt : std::prev(later)->square;
}

bool Piece::double_stepped_on(Ply ply) const {
    // Only a pawn's first move can be a double step.
    return kind() == PieceKind::pawn && history_.size() >= 2 && history_[1].ply == ply &&
           history_[1].square && distance(*history_[0].square, *history_[1].square) == 2;
}

void Piece::slide(const Board& board, std::span<const Offset> steps, MoveList& moves) const {
    const Square from = square();
    for (const Offset step : steps) {
        for (auto to = from.shifted(step); to; to = to->shifted(step)) {
            const Piece* occupant = board.at(*to);
            if (occupant == nullptr || occupant->color() != color())
                moves.push_back({from, *to});
            if (occupant != nullptr)
                break;
        }
    }
}

void Piece::jump(const Board& board, std::span<const Offset> jumps, MoveList& moves) const {
    const Square from = square();
    for (const Offset offset : jumps) {
        const auto to = from.shifted(offset);
        if (to && (board.at(*to) == nullptr || board.at(*to)->color() != color()))
            moves.push_back({from, *to});
    }
}

std::unique_ptr<Piece> make_piece(ColoredPiece piece) {
    switch (piece.kind) {
    case PieceKind::pawn: return std::make_unique<Pawn>(piece.color);
    case PieceKind::knight: return std::make_unique<Knight>(piece.color);
    case PieceKind::bishop: return std::make_unique<Bishop>(piece.color);
    case PieceKind::rook: return std::make_unique<Rook>(piece.color);
    case PieceKind::queen: return std::make_unique<Queen>(piece.color);
    case PieceKind::king: break;
    }
    return std::make_unique<King>(piece.color);
}

std::string describe(const Piece& piece) {
    return "the " + name_of(piece.kind()) + " on " + name_of(piece.square());
}

} // namespace heatmate
