#pragma once

#include "core/castling.hpp"
#include "rules/pieces/piece.hpp"

#include <memory>
#include <string_view>

namespace heatmate {

/// The king, which steps one square and castles. `LegalityFilter` decides whether a square is safe.
class King final : public Piece {
public:
    explicit King(Color color) : Piece({color, PieceKind::king}) {}

    std::unique_ptr<Piece> clone() const override { return std::make_unique<King>(*this); }
    void add_pseudo_legal_moves(const Board& board, MoveList& moves) const override;
    std::string_view how_it_moves() const override;
};

/// A piece, other than the castling king and rook, that blocks the path of either; null if the
/// paths are clear.
const Piece* in_the_way_of(const Board& board, const Castling& castling);

} // namespace heatmate
