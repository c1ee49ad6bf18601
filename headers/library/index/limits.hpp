#pragma once

#include <cstddef>
#include <cstdint>

namespace heatmate::library {

/// The sizes at which the index changes its ways. No answer depends on them, so tests make them
/// small to reach several segments and volumes with a few games.
struct IndexLimits {
    /// At most 65,535, since a game's number in its segment takes two bytes.
    std::size_t games_in_a_segment = 65'535;
    /// A segment that is being built needs about 16 bytes of memory for each.
    std::size_t postings_in_a_segment = 6'000'000;
    /// A position with so many games has its tallies stored, so that none is slow to explore.
    std::size_t postings_worth_a_tally = 128;
    /// A PGN file of this size has a volume to itself, so that no other's change makes it read
    /// again.
    std::uint64_t large_file = 1024UL * 1024;
    /// Small volumes are merged up to so many bytes of PGN, which are quick to read again.
    std::uint64_t largest_merge = 96UL * 1024;
    /// Where more texts than this fit a word, reading all rows is quicker than looking each up.
    std::size_t most_lookups = 1000;
    std::size_t most_games = 16'000'000;
};

} // namespace heatmate::library
