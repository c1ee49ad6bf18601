#pragma once

#include "core/piece_kind.hpp"
#include "core/square.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// A move: from square, to square and promotion piece. Castling is encoded as the king moving two
/// files, or in Chess960 as the king moving onto its own rook.
struct Move {
    Square from;
    Square to;
    std::optional<PieceKind> promotion = std::nullopt;

    constexpr bool operator==(const Move&) const = default;
};

using MoveList = std::vector<Move>;

/// A move in UCI notation: "e2e4", "e7e8q".
std::string to_uci(Move move);

/// Several moves in UCI notation, separated by spaces.
std::string to_uci(std::span<const Move> moves);

/// Parses a move in UCI notation, such as "e2e4" or "e7e8q". Legality is not checked.
std::optional<Move> parse_uci(std::string_view text);

} // namespace heatmate
