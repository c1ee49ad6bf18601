#pragma once

#include "engine/board/bitboard.hpp"

#include <array>
#include <cstdint>

#ifdef __BMI2__
#include <bit>

#include <immintrin.h>
#endif

namespace heatmate::engine {

// The attacks of sliding pieces are looked up separately for each rank, file and diagonal. Only the
// six inner squares of a line can block, so each line through each square needs 64 entries, and all
// 128 KB of tables are computed at compile time.

enum class SlidingLine : std::uint8_t { rank, file, diagonal, antidiagonal };

inline constexpr int blocker_patterns = 64;

/// The mask of the squares that can block a slider on one line, and the magic multiplier that
/// gathers those bits at the top of a word.
struct BlockerMask {
    std::uint64_t mask = 0;
    std::uint64_t magic = 0;
};

/// Computes a slider's attack table index by magic multiplication, which is fast on any processor.
struct MagicIndex {
    static constexpr std::uint64_t of(Bitboard occupied, const BlockerMask& blockers) {
        return (occupied.bits() & blockers.mask) * blockers.magic >> 58;
    }
};

/// Computes a slider's attack table index with the PEXT instruction. The fallback loop is for
/// compile-time evaluation, and for tests on processors without PEXT.
struct PextIndex {
    static constexpr std::uint64_t of(Bitboard occupied, const BlockerMask& blockers) {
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

/// Computes a slider's attacks on one line without tables: walks both ways from a square, up to and
/// including the first occupied square.
constexpr Bitboard walk_along(SlidingLine axis, Square from, Bitboard occupied) {
    constexpr EnumArray<SlidingLine, Offset, 4> steps{{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}}};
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

/// Computes the same attacks as `walk_along` by "obstruction difference", which the compiler
/// evaluates far faster: one subtraction spans the nearest blockers below and above the slider.
constexpr std::uint64_t attacks_between_blockers(std::uint64_t line, std::uint64_t slider,
                                                 std::uint64_t occupied) {
    const std::uint64_t below = occupied & (slider - 1);
    const std::uint64_t above = occupied & ~(slider - 1);
    return line & (above ^ (above - std::bit_floor(below | 1)));
}

constexpr BlockerMask blockers_of(SlidingLine axis, Square from) {
    const Bitboard line = walk_along(axis, from, {});
    if (axis == SlidingLine::file) {
        constexpr std::uint64_t c2_to_h7 = 0x0080402010080400;
        return {line.without(squares_of(Rank::first) | squares_of(Rank::eighth)).bits(),
                c2_to_h7 >> index_of(from.file())};
    }
    return {line.without(squares_of(File::a) | squares_of(File::h)).bits(),
            squares_of(File::b).bits()};
}

/// The blocker masks and attack tables of the rank, the file and the two diagonals through one
/// square.
struct SliderTables {
    EnumArray<SlidingLine, BlockerMask, 4> blockers{};
    EnumArray<SlidingLine, std::array<Bitboard, blocker_patterns>, 4> attacks{};
};

template <typename Index>
constexpr SliderTables lines_through(Square from) {
    SliderTables lines;
    for (const SlidingLine axis :
         {SlidingLine::rank, SlidingLine::file, SlidingLine::diagonal, SlidingLine::antidiagonal}) {
        const BlockerMask blockers = lines.blockers[axis] = blockers_of(axis, from);
        const std::uint64_t line = walk_along(axis, from, {}).bits();
        std::uint64_t subset = 0;
        do {
            lines.attacks[axis][Index::of(Bitboard(subset), blockers)] =
                Bitboard(attacks_between_blockers(line, std::uint64_t{1} << from.index(), subset));
            subset = (subset - blockers.mask) & blockers.mask;
        } while (subset != 0);
    }
    return lines;
}

// Each square's table is a separate constant, to stay within the compiler's limit on the steps of
// one constant expression.
template <typename Index, int Number>
inline constexpr SliderTables lines_of_square = lines_through<Index>(Square(Number));

template <typename Index>
inline constexpr auto slider_table = []<int... Numbers>(std::integer_sequence<int, Numbers...>) {
    return BySquare<SliderTables>{{lines_of_square<Index, Numbers>...}};
}
(std::make_integer_sequence<int, square_count>());

template <typename Index = FastestIndex>
inline Bitboard attacks_along(SlidingLine axis, Square from, Bitboard occupied) {
    const SliderTables& lines = slider_table<Index>[from];
    return lines.attacks[axis][Index::of(occupied, lines.blockers[axis])];
}

} // namespace heatmate::engine
