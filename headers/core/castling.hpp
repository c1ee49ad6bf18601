#pragma once

#include "core/move.hpp"

#include <array>
#include <cstdint>

namespace heatmate {

/// Standard chess or Chess960. Chess960 shuffles the back rank; the only rule that differs is
/// castling, and how a castling move is encoded.
enum class Variant : std::uint8_t { standard, chess960 };

enum class Wing : std::uint8_t { kingside, queenside };

inline constexpr std::array both_wings{Wing::kingside, Wing::queenside};

/// The king's move when castling in standard chess. In Chess960 the king ends on the same square.
constexpr Move castling_king_move(Color color, Wing wing) {
    return {"e1"_sq.seen_by(color), (wing == Wing::kingside ? "g1"_sq : "c1"_sq).seen_by(color)};
}

/// The rook's move when castling in standard chess. In Chess960 the rook ends on the same square.
constexpr Move castling_rook_move(Color color, Wing wing) {
    if (wing == Wing::kingside)
        return {"h1"_sq.seen_by(color), "f1"_sq.seen_by(color)};
    return {"a1"_sq.seen_by(color), "d1"_sq.seen_by(color)};
}

/// The king's move and the rook's move of one castling. In Chess960 either piece may stay where it
/// is, or land where the other stood.
struct Castling {
    Move king;
    Move rook;

    /// The `Move` that encodes this castling. In Chess960 it is "king takes own rook", because the
    /// king's real move may look like an ordinary step, or be no move at all.
    constexpr Move move_in(Variant variant) const {
        return variant == Variant::standard ? king : Move{king.from, rook.from};
    }
};

/// The castling rights of both sides, and the file of the rook that each right belongs to.
class CastlingRights {
public:
    constexpr bool has(Color color, Wing wing) const { return (bits_ & bit(color, wing)) != 0; }

    /// Grants a castling right. The rook is the one in the corner, unless its file is given.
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

    /// The square of the rook that a castling right belongs to, even if the right has been lost.
    constexpr Square rook(Color color, Wing wing) const {
        return Square(rooks_[color][wing], Rank::first).seen_by(color);
    }

    /// The king and rook moves for castling on `wing`, given the king's starting square.
    constexpr Castling castling(Color color, Wing wing, Square king) const {
        return {{king, castling_king_move(color, wing).to},
                {rook(color, wing), castling_rook_move(color, wing).to}};
    }

    /// The castling rights as a four-bit mask (0 to 15). The rooks' files are not part of it.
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
