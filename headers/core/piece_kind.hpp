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

/// What stands on a square, without an identity: "a white rook".
struct ColoredPiece {
    Color color = Color::white;
    PieceKind kind = PieceKind::pawn;

    constexpr bool operator==(const ColoredPiece&) const = default;
};

/// The capital letter of SAN and FEN.
constexpr char letter_of(PieceKind kind) {
    return std::string_view("PNBRQK")[index_of(kind)];
}

/// FEN's letter: a capital for White, a small one for Black.
constexpr char letter_of(ColoredPiece man) {
    return man.color == Color::white ? letter_of(man.kind)
                                     : std::string_view("pnbrqk")[index_of(man.kind)];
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

/// "white rook".
inline std::string name_of(ColoredPiece man) {
    return adjective_of(man.color) + " " + name_of(man.kind);
}

/// The worth in pawns that every beginner is taught. A king is never traded, so it has none.
constexpr int points_of(PieceKind kind) {
    return ByKind<int>{1, 3, 3, 5, 9, 0}[kind];
}

} // namespace heatmate
