#pragma once

#include "rules/pieces/piece.hpp"

#include <memory>
#include <string_view>

namespace heatmate {

/// The bishop, which slides along diagonals.
class Bishop final : public Piece {
public:
    explicit Bishop(Color color) : Piece({color, PieceKind::bishop}) {}

    std::unique_ptr<Piece> clone() const override { return std::make_unique<Bishop>(*this); }
    void add_pseudo_legal_moves(const Board& board, MoveList& moves) const override;
    std::string_view how_it_moves() const override;
};

} // namespace heatmate
