#pragma once

#include "engine/board/bitboard.hpp"

#include <array>
#include <cstdint>

#ifdef __BMI2__
#include <immintrin.h>
#endif

namespace heatmate::engine {

// A slider's attacks are looked up line by line. Only the six inner squares of a line can block,
// so each line of each square has 64 entries, and the compiler can work out all 128 KB of them.

enum class Axis : std::uint8_t { rank, file, diagonal, antidiagonal };

inline constexpr int blocker_patterns = 64;

/// The squares that can block on one line, and the multiplier that gathers them in the top bits.
struct Blockers {
    std::uint64_t mask = 0;
    std::uint64_t magic = 0;
};

/// Turns the blockers into an index by magic multiplication, which any processor does well.
struct MagicIndex {
    static constexpr std::uint64_t of(Bitboard occupied, const Blockers& blockers) {
        return (occupied.bits() & blockers.mask) * blockers.magic >> 58;
    }
};

/// The same by PEXT. The loop is for the compiler's own use, and for tests on other processors.
struct PextIndex {
    static constexpr std::uint64_t of(Bitboard occupied, const Blockers& blockers) {
#ifdef __BMI2__
        if (!std::is_constant_evaluated())
            return _pext_u64(occupied.bits(), blockers.mask);
#endif
        std::uint64_t index = 0;
        int place = 0;
        for (const Square square : Bitboard(blockers.mask))
            index |= static_cast<std::uint64_t>(occupied.has(square)) << place++;
        return index;
    }
};

// AMD's processors before Zen 3 have PEXT, but in slow microcode.
#if defined(__BMI2__) && !defined(__znver1__) && !defined(__znver2__) && !defined(__bdver4__)
using FastestIndex = PextIndex;
#else
using FastestIndex = MagicIndex;
#endif

/// The slow way: walks both ways from a square, up to and including the first occupied one.
constexpr Bitboard walk_along(Axis axis, Square from, Bitboard occupied) {
    constexpr EnumArray<Axis, Offset, 4> steps{{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}}};
    Bitboard reached;
    for (const Offset step : {steps[axis], Offset{-steps[axis].files, -steps[axis].ranks}}) {
        for (auto square = from.shifted(step); square; square = square->shifted(step)) {
            reached |= *square;
            if (occupied.has(*square))
                break;
        }
    }
    return reached;
}

constexpr Blockers blockers_of(Axis axis, Square from) {
    const Bitboard line = walk_along(axis, from, {});
    if (axis == Axis::file) {
        constexpr std::uint64_t c2_to_h7 = 0x0080402010080400;
        return {line.without(squares_of(Rank::first) | squares_of(Rank::eighth)).bits(),
                c2_to_h7 >> index_of(from.file())};
    }
    return {line.without(squares_of(File::a) | squares_of(File::h)).bits(),
            squares_of(File::b).bits()};
}

/// All that is known of the four lines through one square.
struct SquareLines {
    EnumArray<Axis, Blockers, 4> blockers{};
    EnumArray<Axis, std::array<Bitboard, blocker_patterns>, 4> attacks{};
};

template <typename Index>
constexpr SquareLines lines_through(Square from) {
    SquareLines lines;
    for (const Axis axis : {Axis::rank, Axis::file, Axis::diagonal, Axis::antidiagonal}) {
        const Blockers blockers = lines.blockers[axis] = blockers_of(axis, from);
        std::uint64_t subset = 0;
        do {
            lines.attacks[axis][Index::of(Bitboard(subset), blockers)] =
                walk_along(axis, from, Bitboard(subset));
            subset = (subset - blockers.mask) & blockers.mask;
        } while (subset != 0);
    }
    return lines;
}

// One constant a square keeps each within the steps that a compiler grants to an expression.
template <typename Index, int Number>
inline constexpr SquareLines lines_of_square = lines_through<Index>(Square(Number));

template <typename Index>
inline constexpr auto slider_table = []<int... Numbers>(std::integer_sequence<int, Numbers...>) {
    return BySquare<SquareLines>{{lines_of_square<Index, Numbers>...}};
}
(std::make_integer_sequence<int, square_count>());

template <typename Index = FastestIndex>
inline Bitboard attacks_along(Axis axis, Square from, Bitboard occupied) {
    const SquareLines& lines = slider_table<Index>[from];
    return lines.attacks[axis][Index::of(occupied, lines.blockers[axis])];
}

} // namespace heatmate::engine
