#pragma once

#include "core/setup.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace heatmate::tuning {

inline constexpr int most_men = 32;

/// A sound position and its label in 32 bytes, as they lie in a file. En passant and the move
/// counts are left out.
class Record {
public:
    /// No label is larger: a mate counts as this much.
    static constexpr int most_centipawns = 4000;

    Record() = default;
    explicit Record(const Setup& setup);

    Setup setup() const;
    Color side_to_move() const { return side_to_move_; }
    int men() const { return std::popcount(occupied_); }
    /// The same for the same position, whatever its label.
    std::uint64_t hash() const;

    /// For White.
    int centipawns() const { return centipawns_; }
    void label(int centipawns);

    /// Calls `visit(man, square)` for each man, from a1 to h8.
    template <typename Visitor>
    void for_each_man(const Visitor& visit) const {
        int index = 0;
        for (std::uint64_t rest = occupied_; rest != 0; rest &= rest - 1)
            visit(man_of(code_at(index++)), Square(std::countr_zero(rest)));
    }

private:
    /// Four bits: the colour in the highest, and a kind of piece or `castling_rook` in the others.
    using Code = unsigned;
    static constexpr Code black_bit = 8;
    static constexpr Code castling_rook = 6;

    static ColoredPiece man_of(Code code) {
        const Code kind = code % black_bit;
        return {static_cast<Color>(code / black_bit),
                kind == castling_rook ? PieceKind::rook : static_cast<PieceKind>(kind)};
    }
    Code code_at(int index) const { return codes_[index / 16] >> 4 * (index % 16) & 15; }

    std::uint64_t occupied_ = 0;
    std::array<std::uint64_t, 2> codes_{};
    std::int16_t centipawns_ = 0;
    Color side_to_move_ = Color::white;
    Variant variant_ = Variant::standard;
    [[maybe_unused]] std::array<std::uint8_t, 4> unused_{};
};

static_assert(sizeof(Record) == 32);

} // namespace heatmate::tuning
