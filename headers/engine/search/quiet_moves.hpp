#pragma once

#include "engine/board/move_generator.hpp"
#include "engine/search/history.hpp"

#include <array>
#include <cstdint>
#include <limits>

namespace heatmate::engine {

/// A score in the high half and a move in the low one, so that the largest is the best move.
using RankedMove = std::int32_t;

constexpr RankedMove ranked(PackedMove move, int score) {
    return score * 65'536 + move.bits();
}

constexpr PackedMove move_of(RankedMove entry) {
    return PackedMove(static_cast<std::uint16_t>(entry));
}

/// A position's quiet moves, ranked by their history, and by whether they check or flee a cheaper
/// man.
class QuietMoves {
public:
    void list(const Position& position, const MoveHistory& history, const RecentMoves& recent);
    /// No move once there are none left.
    PackedMove take_best();
    void keep_only_checks(const Position& position);

private:
    class Ranker;

    /// No move, ranked last.
    static constexpr RankedMove filler = std::numeric_limits<RankedMove>::min();
    /// The list is scanned in whole blocks, which the compiler turns into vector instructions.
    static constexpr int block_size = 16;

    void end_at(RankedMove* end);

    ByKind<Bitboard> checks_;
    int size_ = 0;
    /// Nothing is removed from the list: the next move is the best one below the last.
    RankedMove last_taken_ = std::numeric_limits<RankedMove>::max();
    std::array<RankedMove, most_moves + block_size> entries_;
};

} // namespace heatmate::engine
