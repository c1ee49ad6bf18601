#pragma once

#include "engine/board/position.hpp"
#include "engine/network.hpp"
#include "engine/neural/kernels.hpp"

#include <array>
#include <cstdint>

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
    /// The last position that was seen from one viewpoint.
    struct Memory {
        Row sums{};
        ByColor<Bitboard> colors{};
        ByKind<Bitboard> kinds{};
        /// True only on the occupied squares.
        BySquare<std::uint16_t> inputs{};
    };

    const Row& sums_of(const Position& position, Color side);

    Kernel kernel_;
    /// A king that changes its zone or wing changes every input of its side. It mostly comes back
    /// soon, to find much of the board as it was.
    std::array<Memory, Viewpoint::count> memories_;
};

} // namespace heatmate::engine::network
