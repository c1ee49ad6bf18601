#pragma once

#include "core/expected.hpp"
#include "core/setup.hpp"
#include "notation/piece_letters.hpp"

#include <string_view>
#include <vector>

namespace heatmate {

/// One entry of a typed list of pieces: a piece kind and its square.
struct ListedPiece {
    PieceKind kind;
    Square square;

    bool operator==(const ListedPiece&) const = default;
};

/// Parses a list of one side's pieces: "Ke1 Qd1 e2", "king on e1; rooks a1, h1". A bare square
/// means a pawn, unless it follows a piece's name in the plural.
Expected<std::vector<ListedPiece>> read_piece_list(std::string_view text, PieceLetters letters);

} // namespace heatmate
