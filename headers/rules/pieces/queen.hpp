#pragma once

#include "rules/pieces/piece.hpp"

#include <memory>
#include <string_view>

namespace heatmate {

/// The queen, which slides along ranks, files and diagonals.
class Queen final : public Piece {
public:
    explicit Queen(Color color) : Piece({color, PieceKind::queen}) {}

    std::unique_ptr<Piece> clone() const override { return std::make_unique<Queen>(*this); }
    void add_pseudo_legal_moves(const Board& board, MoveList& moves) const override;
    std::string_view how_it_moves() const override;
};

} // namespace heatmate
