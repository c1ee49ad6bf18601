#pragma once

#include "engine/board/position.hpp"
#include "engine/eval/ledger.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace heatmate::engine {

/// Scores positions without looking at a move. One thread uses one, for the sake of its cache.
class Evaluator {
public:
    /// In hundredths of a pawn, for the side to move.
    int evaluate(const Position& position);
    void prefetch(const Position& position) const {
        __builtin_prefetch(&cache_[cache_key(position) % cache_size]);
    }

private:
    struct PawnEntry {
        std::uint32_t check = 0;
        Tapered score;
        Bitboard passers;
    };

    static Key cache_key(const Position& position) {
        return position.pawn_key() ^
               zobrist.men[Color::white][PieceKind::king][position.king(Color::white)] ^
               zobrist.men[Color::black][PieceKind::king][position.king(Color::black)];
    }
    const PawnEntry& pawn_entry(const Position& position);

    static constexpr std::size_t cache_size = 16'384;
    std::array<PawnEntry, cache_size> cache_{};
};

/// Counts every feature of a position, with no cache.
CountingLedger count_features(const Position& position);

/// How much of the pieces is left, from `full_phase` down to zero.
int phase_of(const Position& position);

/// The verdict for White, from the sum of the weights and what is known of endings.
int final_value(const Position& position, Tapered sum);

} // namespace heatmate::engine
