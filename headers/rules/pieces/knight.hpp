#pragma once

#include "rules/pieces/piece.hpp"

#include <memory>
#include <string_view>

namespace heatmate {

/// The knight, which jumps in an L shape over any pieces.
class Knight final : public Piece {
public:
    explicit Knight(Color color) : Piece({color, PieceKind::knight}) {}

    std::unique_ptr<Piece> clone() const override { return std::make_unique<Knight>(*this); }
    void add_pseudo_legal_moves(const Board& board, MoveList& moves) const override;
    std::string_view how_it_moves() const override;
};

} // namespace heatmate
