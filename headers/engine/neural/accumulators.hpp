#pragma once

#include "engine/board/position.hpp"
#include "engine/neural/kernels.hpp"

#include <array>

namespace heatmate::engine::network {

/// Runs the network. It keeps the hidden sums of the last position that it saw, and changes them by
/// the men that differ: few, as a search goes from one position to a near one. So it need not be
/// told of any move. One thread uses one.
class Accumulators {
public:
    explicit Accumulators(const Kernel& kernel = usable_kernels().front());

    /// In hundredths of a pawn, for the side to move.
    int evaluate(const Position& position);

private:
    struct Memory {
        ByColor<Row> sums{};
        ByColor<Bitboard> colors{};
        ByKind<Bitboard> kinds{};
        /// True only on the occupied squares.
        BySquare<Man> men{};
    };

    const Memory& caught_up_with(const Position& position);

    Kernel kernel_;
    /// A king that crosses the middle changes every input of its side, so there is one for each way
    /// that the two views can be mirrored.
    std::array<Memory, 4> memories_;
};

} // namespace heatmate::engine::network
