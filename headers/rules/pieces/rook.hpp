#pragma once

#include "rules/pieces/piece.hpp"

#include <memory>
#include <string_view>

namespace heatmate {

/// The rook, which slides along ranks and files.
class Rook final : public Piece {
public:
    explicit Rook(Color color) : Piece({color, PieceKind::rook}) {}

    std::unique_ptr<Piece> clone() const override { return std::make_unique<Rook>(*this); }
    void add_pseudo_legal_moves(const Board& board, MoveList& moves) const override;
    std::string_view how_it_moves() const override;
};

} // namespace heatmate
