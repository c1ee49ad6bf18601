#pragma once

#include "rules/pieces/piece.hpp"

#include <memory>
#include <string_view>

namespace heatmate {

/// The pawn, which moves forwards, captures diagonally and en passant, and is promoted on the last
/// rank.
class Pawn final : public Piece {
public:
    explicit Pawn(Color color) : Piece({color, PieceKind::pawn}) {}

    std::unique_ptr<Piece> clone() const override { return std::make_unique<Pawn>(*this); }
    void add_pseudo_legal_moves(const Board& board, MoveList& moves) const override;
    std::string_view how_it_moves() const override;

private:
    bool can_capture_on(const Board& board, Square to) const;
    void add_with_promotions(Square to, MoveList& moves) const;
};

} // namespace heatmate
