#pragma once

#include "core/piece_kind.hpp"
#include "core/square.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// A move as plain squares. Castling is the king's move: of two files, or in Chess960 onto its
/// rook.
struct Move {
    Square from;
    Square to;
    std::optional<PieceKind> promotion = std::nullopt;

    constexpr bool operator==(const Move&) const = default;
};

using MoveList = std::vector<Move>;

/// "e2e4", "e7e8q".
std::string to_uci(Move move);

/// Moves in that form, separated by spaces.
std::string to_uci(std::span<const Move> moves);

/// Reads "e2e4" or "e7e8q". It knows nothing of legality.
std::optional<Move> parse_uci(std::string_view text);

} // namespace heatmate
