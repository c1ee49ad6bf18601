#pragma once

#include "engine/board/move_generator.hpp"
#include "engine/search/history.hpp"

#include <array>
#include <cstdint>
#include <limits>

namespace heatmate::engine {

/// A move and its ordering score in one integer, with the score in the high half, so that the
/// largest integer is the best move.
using RankedMove = std::int32_t;

constexpr RankedMove ranked(PackedMove move, int score) {
    return score * 65'536 + move.bits();
}

constexpr PackedMove move_of(RankedMove entry) {
    return PackedMove(static_cast<std::uint16_t>(entry));
}

/// A position's quiet moves, ordered by history score, with bonuses for giving check and for
/// escaping the attack of a less valuable piece.
class QuietMoves {
public:
    void list(const Position& position, const MoveHistory& history, const RecentMoves& recent);
    /// Returns the best quiet move not yet picked, or the empty move when none are left.
    PackedMove take_best();
    void keep_only_checks(const Position& position);

private:
    class Ranker;

    /// The padding entry of the move list: an empty move that ranks below all others.
    static constexpr RankedMove filler = std::numeric_limits<RankedMove>::min();
    /// The move list is scanned in whole blocks of this size, which the compiler turns into SIMD
    /// instructions.
    static constexpr int block_size = 16;

    void end_at(RankedMove* end);

    ByKind<Bitboard> checks_;
    int size_ = 0;
    /// The move picked last. Nothing is removed from the list: the next move is the best one ranked
    /// below this one.
    RankedMove last_taken_ = 0;
    std::array<RankedMove, most_moves + block_size> entries_;
};

} // namespace heatmate::engine
