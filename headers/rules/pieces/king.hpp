#pragma once

#include "core/castling.hpp"
#include "rules/pieces/piece.hpp"

#include <memory>
#include <string_view>

namespace heatmate {

/// Steps one square, and castles. Whether a square is safe is for the legality filter to say.
class King final : public Piece {
public:
    explicit King(Color color) : Piece({color, PieceKind::king}) {}

    std::unique_ptr<Piece> clone() const override { return std::make_unique<King>(*this); }
    void add_pseudo_legal_moves(const Board& board, MoveList& moves) const override;
    std::string_view how_it_moves() const override;
};

/// A third piece on the way of a castling king or rook, or null.
const Piece* in_the_way_of(const Board& board, const Castling& castling);

} // namespace heatmate
