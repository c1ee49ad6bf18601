#pragma once

#include "core/color.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace heatmate {

enum class PieceKind : std::uint8_t { pawn, knight, bishop, rook, queen, king };

inline constexpr std::array all_kinds{PieceKind::pawn, PieceKind::knight, PieceKind::bishop,
                                      PieceKind::rook, PieceKind::queen,  PieceKind::king};
inline constexpr std::array promotion_kinds{PieceKind::queen, PieceKind::rook, PieceKind::bishop,
                                            PieceKind::knight};

template <typename Value>
using ByKind = EnumArray<PieceKind, Value, all_kinds.size()>;

/// A piece's colour and kind, such as "a white rook". Unlike `Piece`, it has no square and no
/// history.
struct ColoredPiece {
    Color color = Color::white;
    PieceKind kind = PieceKind::pawn;

    constexpr bool operator==(const ColoredPiece&) const = default;
};

/// The capital letter of a piece kind in SAN and FEN.
constexpr char letter_of(PieceKind kind) {
    return std::string_view("PNBRQK")[index_of(kind)];
}

/// A piece's letter in FEN: upper case for White, lower case for Black.
constexpr char letter_of(ColoredPiece piece) {
    return piece.color == Color::white ? letter_of(piece.kind)
                                       : std::string_view("pnbrqk")[index_of(piece.kind)];
}

/// Reads a piece's letter in either case.
constexpr std::optional<PieceKind> parse_kind(char letter) {
    for (const PieceKind kind : all_kinds)
        if (letter == letter_of(kind) || letter == letter_of(ColoredPiece{Color::black, kind}))
            return kind;
    return std::nullopt;
}

inline std::string name_of(PieceKind kind) {
    constexpr ByKind<std::string_view> names{"pawn", "knight", "bishop", "rook", "queen", "king"};
    return std::string(names[kind]);
}

/// A piece's colour and kind in words: "white rook".
inline std::string name_of(ColoredPiece piece) {
    return adjective_of(piece.color) + " " + name_of(piece.kind);
}

/// The conventional value of a piece in pawns: 1, 3, 3, 5 or 9. A king is never traded, so its
/// value is 0.
constexpr int points_of(PieceKind kind) {
    return ByKind<int>{1, 3, 3, 5, 9, 0}[kind];
}

} // namespace heatmate
