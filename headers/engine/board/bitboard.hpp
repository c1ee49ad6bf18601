#pragma once

#include "core/color.hpp"
#include "core/square.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace heatmate::engine {

/// A set of squares, one bit for each. Iteration visits the squares in order from a1 to h8.
class Bitboard {
public:
    constexpr Bitboard() = default;
    constexpr explicit Bitboard(std::uint64_t bits) : bits_(bits) {}
    constexpr Bitboard(Square square) : bits_(std::uint64_t{1} << square.index()) {}

    constexpr std::uint64_t bits() const { return bits_; }
    constexpr bool any() const { return bits_ != 0; }
    constexpr bool none() const { return bits_ == 0; }
    constexpr bool several() const { return (bits_ & (bits_ - 1)) != 0; }
    constexpr bool has(Square square) const { return (bits_ >> square.index() & 1) != 0; }
    constexpr bool intersects(Bitboard other) const { return (bits_ & other.bits_) != 0; }
    constexpr int count() const { return std::popcount(bits_); }
    /// The lowest and the highest square in the bitboard, which must not be empty.
    constexpr Square first() const { return Square(std::countr_zero(bits_)); }
    constexpr Square last() const { return Square(square_count - 1 - std::countl_zero(bits_)); }

    friend constexpr Bitboard operator&(Bitboard a, Bitboard b) {
        return Bitboard(a.bits_ & b.bits_);
    }
    friend constexpr Bitboard operator|(Bitboard a, Bitboard b) {
        return Bitboard(a.bits_ | b.bits_);
    }
    friend constexpr Bitboard operator^(Bitboard a, Bitboard b) {
        return Bitboard(a.bits_ ^ b.bits_);
    }
    constexpr Bitboard operator~() const { return Bitboard(~bits_); }
    constexpr Bitboard without(Bitboard other) const { return *this & ~other; }
    constexpr Bitboard& operator&=(Bitboard other) { return *this = *this & other; }
    constexpr Bitboard& operator|=(Bitboard other) { return *this = *this | other; }
    constexpr Bitboard& operator^=(Bitboard other) { return *this = *this ^ other; }
    constexpr bool operator==(const Bitboard&) const = default;

    struct SquareIterator {
        std::uint64_t rest;

        constexpr Square operator*() const { return Bitboard(rest).first(); }
        constexpr void operator++() { rest &= rest - 1; }
        constexpr bool operator==(const SquareIterator&) const = default;
    };
    constexpr SquareIterator begin() const { return {bits_}; }
    static constexpr SquareIterator end() { return {0}; }

private:
    std::uint64_t bits_ = 0;
};

inline constexpr Bitboard everywhere = ~Bitboard();

constexpr Bitboard squares_of(File file) {
    return Bitboard(0x0101010101010101ULL << index_of(file));
}

constexpr Bitboard squares_of(Rank rank) {
    return Bitboard(0xFFULL << board_size * index_of(rank));
}

/// The squares of a rank, with ranks counted from `side`'s end of the board.
constexpr Bitboard squares_of(Rank rank, Color side) {
    return squares_of(Square(File::a, rank).seen_by(side).rank());
}

constexpr Bitboard squares_of_shade(Color shade) {
    constexpr Bitboard light(0x55AA55AA55AA55AAULL);
    return shade == Color::white ? light : ~light;
}

inline constexpr Bitboard queenside_files(0x0F0F0F0F0F0F0F0FULL);

constexpr Bitboard east_of(Bitboard set) {
    return Bitboard(set.without(squares_of(File::h)).bits() << 1);
}

constexpr Bitboard west_of(Bitboard set) {
    return Bitboard(set.without(squares_of(File::a)).bits() >> 1);
}

constexpr Bitboard beside(Bitboard set) {
    return east_of(set) | west_of(set);
}

/// Shifts a bitboard by some ranks in the direction in which `side`'s pawns move.
constexpr Bitboard ahead_of(Bitboard set, Color side, int ranks = 1) {
    return Bitboard(side == Color::white ? set.bits() << board_size * ranks
                                         : set.bits() >> board_size * ranks);
}

/// The front span of a bitboard: all squares ahead of its squares on their files, as seen by
/// `side`.
constexpr Bitboard all_ahead_of(Bitboard set, Color side) {
    set = ahead_of(set, side);
    set |= ahead_of(set, side, 1);
    set |= ahead_of(set, side, 2);
    return set | ahead_of(set, side, 4);
}

constexpr Bitboard pawn_attacks(Bitboard pawns, Color side) {
    return beside(ahead_of(pawns, side));
}

/// The squares of a bitboard together with all squares adjacent to them.
constexpr Bitboard around(Bitboard set) {
    set |= beside(set);
    return set | ahead_of(set, Color::white) | ahead_of(set, Color::black);
}

/// A square's relative rank, from 0 to 7, counted from `side`'s end of the board.
constexpr int rank_from(Color side, Square square) {
    return index_of(square.seen_by(side).rank());
}

constexpr int files_from_edge(Square square) {
    return std::min(index_of(square.file()), index_of(File::h) - index_of(square.file()));
}

} // namespace heatmate::engine
