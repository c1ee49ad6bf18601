#pragma once

#include "core/expected.hpp"
#include "core/setup.hpp"
#include "notation/piece_letters.hpp"

#include <string_view>
#include <vector>

namespace heatmate {

/// One man of a diagram.
struct ListedPiece {
    PieceKind kind;
    Square square;

    bool operator==(const ListedPiece&) const = default;
};

/// Reads one side's men as people list them: "Ke1 Qd1 e2", "king on e1; rooks a1, h1". A square
/// alone is a pawn's, unless it follows a piece's name in the plural.
Expected<std::vector<ListedPiece>> read_listed_men(std::string_view text, PieceLetters letters);

} // namespace heatmate
