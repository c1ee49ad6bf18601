#pragma once

#include "core/move.hpp"

#include <array>
#include <cstdint>

namespace heatmate {

/// Chess960 shuffles the back rank. Of the rules only castling differs, and how its move is told.
enum class Variant : std::uint8_t { standard, chess960 };

enum class Wing : std::uint8_t { kingside, queenside };

inline constexpr std::array both_wings{Wing::kingside, Wing::queenside};

/// The king's half of castling in standard chess. It ends on the same square in Chess960.
constexpr Move castling_king_move(Color color, Wing wing) {
    return {"e1"_sq.seen_by(color), (wing == Wing::kingside ? "g1"_sq : "c1"_sq).seen_by(color)};
}

/// The rook's half, likewise.
constexpr Move castling_rook_move(Color color, Wing wing) {
    if (wing == Wing::kingside)
        return {"h1"_sq.seen_by(color), "f1"_sq.seen_by(color)};
    return {"a1"_sq.seen_by(color), "d1"_sq.seen_by(color)};
}

/// Both halves of one castling. In Chess960 either may stay put, or land where the other stood.
struct Castling {
    Move king;
    Move rook;

    /// In Chess960 the king moves onto its rook, since its own way may be an ordinary step or none.
    constexpr Move move_in(Variant variant) const {
        return variant == Variant::standard ? king : Move{king.from, rook.from};
    }
};

/// Who may still castle with which rook, now or later in the game.
class CastlingRights {
public:
    constexpr bool has(Color color, Wing wing) const { return (bits_ & bit(color, wing)) != 0; }

    /// With the rook in its corner, unless a file is named.
    constexpr void grant(Color color, Wing wing) {
        grant(color, wing, castling_rook_move(color, wing).from.file());
    }
    constexpr void grant(Color color, Wing wing, File rook) {
        bits_ |= bit(color, wing);
        rooks_[color][wing] = rook;
    }
    constexpr void revoke(CastlingRights lost) { bits_ &= static_cast<std::uint8_t>(~lost.bits_); }
    constexpr void revoke(Color color, Wing wing) {
        bits_ &= static_cast<std::uint8_t>(~bit(color, wing));
    }

    /// Where the rook of a right stands, or stood when the right was lost.
    constexpr Square rook(Color color, Wing wing) const {
        return Square(rooks_[color][wing], Rank::first).seen_by(color);
    }

    /// What a right lets a king on its first square do.
    constexpr Castling castling(Color color, Wing wing, Square king) const {
        return {{king, castling_king_move(color, wing).to},
                {rook(color, wing), castling_rook_move(color, wing).to}};
    }

    /// A number below 16 that differs for each set of rights in one game.
    constexpr int index() const { return bits_; }

    constexpr bool operator==(const CastlingRights& other) const {
        for (const Color color : both_colors)
            for (const Wing wing : both_wings)
                if (has(color, wing) && rooks_[color][wing] != other.rooks_[color][wing])
                    return false;
        return bits_ == other.bits_;
    }

private:
    using Files = EnumArray<Wing, File, 2>;

    static constexpr std::uint8_t bit(Color color, Wing wing) {
        return static_cast<std::uint8_t>(1U << (index_of(color) * 2 + index_of(wing)));
    }

    std::uint8_t bits_ = 0;
    ByColor<Files> rooks_{Files{File::h, File::a}, Files{File::h, File::a}};
};

} // namespace heatmate
