#pragma once

#include "engine/board/position.hpp"
#include "engine/network.hpp"
#include "engine/neural/kernels.hpp"

#include <array>
#include <cstdint>

namespace heatmate::engine::network {

/// Evaluates positions with the NNUE. It caches the hidden-layer sums (accumulators) of the last
/// position, and updates them for the pieces that differ in the next one. Those are few during a
/// search, so the class need not be told of moves. Each thread needs its own instance.
class Accumulators {
public:
    explicit Accumulators(const SimdKernel& kernel = usable_kernels().front());

    /// The NNUE's score of a position, in centipawns for the side to move.
    int evaluate(const Position& position);

private:
    /// The accumulator and the piece placement of the last position evaluated from one perspective.
    struct CachedAccumulator {
        NeuronRow sums{};
        ByColor<Bitboard> colors{};
        ByKind<Bitboard> kinds{};
        /// The NNUE input of the piece on each square. Entries for empty squares are stale.
        BySquare<std::uint16_t> inputs{};
    };

    const NeuronRow& sums_of(const Position& position, Color side);

    SimdKernel kernel_;
    /// One cached accumulator for each perspective. When a king changes its bucket or its half of
    /// the board, all of its side's inputs change. It usually returns soon, and its old accumulator
    /// then needs only a few updates.
    std::array<CachedAccumulator, Perspective::count> cache_;
};

} // namespace heatmate::engine::network
