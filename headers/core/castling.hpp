#pragma once

#include "core/move.hpp"

#include <array>
#include <cstdint>

namespace heatmate {

enum class Wing : std::uint8_t { kingside, queenside };

inline constexpr std::array both_wings{Wing::kingside, Wing::queenside};

/// The king's half of castling.
constexpr Move castling_king_move(Color color, Wing wing) {
    return {"e1"_sq.seen_by(color), (wing == Wing::kingside ? "g1"_sq : "c1"_sq).seen_by(color)};
}

/// The rook's half of castling.
constexpr Move castling_rook_move(Color color, Wing wing) {
    if (wing == Wing::kingside)
        return {"h1"_sq.seen_by(color), "f1"_sq.seen_by(color)};
    return {"a1"_sq.seen_by(color), "d1"_sq.seen_by(color)};
}

/// Who may still castle on which wing, now or later in the game.
class CastlingRights {
public:
    constexpr bool has(Color color, Wing wing) const { return (bits_ & bit(color, wing)) != 0; }
    constexpr void grant(Color color, Wing wing) { bits_ |= bit(color, wing); }
    constexpr void revoke(CastlingRights lost) { bits_ &= static_cast<std::uint8_t>(~lost.bits_); }

    /// A number below 16 that differs for each set of rights.
    constexpr int index() const { return bits_; }

    constexpr bool operator==(const CastlingRights&) const = default;

private:
    static constexpr std::uint8_t bit(Color color, Wing wing) {
        return static_cast<std::uint8_t>(1U << (index_of(color) * 2 + index_of(wing)));
    }

    std::uint8_t bits_ = 0;
};

} // namespace heatmate
