#pragma once

#include "core/move.hpp"

#include <cstdint>
#include <optional>

namespace heatmate::engine {

/// A move packed into 16 bits: origin, target, and kind (castling, promotion and so on). The
/// default value is the empty move, which means "no move".
class PackedMove {
public:
    enum class MoveKind : std::uint8_t {
        plain,
        double_step,
        castling,
        en_passant,
        to_knight,
        to_bishop,
        to_rook,
        to_queen
    };

    constexpr PackedMove() = default;
    constexpr explicit PackedMove(std::uint16_t bits) : bits_(bits) {}
    constexpr PackedMove(Square from, Square to, MoveKind kind = MoveKind::plain)
        : bits_(static_cast<std::uint16_t>(from.index() | to.index() << 6 | index_of(kind) << 12)) {
    }

    constexpr std::uint16_t bits() const { return bits_; }
    constexpr bool exists() const { return bits_ != 0; }
    constexpr Square from() const { return Square(bits_ & 63); }
    constexpr Square to() const { return Square(bits_ >> 6 & 63); }
    constexpr MoveKind kind() const { return static_cast<MoveKind>(bits_ >> 12); }
    constexpr bool promotes() const { return kind() >= MoveKind::to_knight; }
    constexpr PieceKind promotion() const {
        return static_cast<PieceKind>(index_of(kind()) - index_of(MoveKind::to_knight) +
                                      index_of(PieceKind::knight));
    }
    constexpr Move unpacked() const {
        return {from(), to(), promotes() ? std::optional(promotion()) : std::nullopt};
    }
    constexpr bool operator==(const PackedMove&) const = default;

private:
    std::uint16_t bits_ = 0;
};

} // namespace heatmate::engine
