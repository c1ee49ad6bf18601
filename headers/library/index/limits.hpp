#pragma once

#include <cstddef>
#include <cstdint>

namespace heatmate::library {

/// Size thresholds of the library's index. Search results do not depend on them, so tests lower
/// them to get several segments and volumes from a few games.
struct IndexLimits {
    /// The most games in one index segment: up to 65,535, since a game's number there takes two
    /// bytes.
    std::size_t games_in_a_segment = 65'535;
    /// The most postings in one index segment. Each takes about 16 bytes of memory while the
    /// segment is built.
    std::size_t postings_in_a_segment = 6'000'000;
    /// A position reached in at least this many games has its move statistics precomputed, which
    /// keeps the opening explorer fast.
    std::size_t postings_worth_a_tally = 128;
    /// A PGN file of at least this many bytes gets an index volume of its own, so that changes to
    /// other files never cause it to be indexed again.
    std::uint64_t large_file = 1024UL * 1024;
    /// Small index volumes are merged until they cover this many bytes of PGN, which is quick to
    /// index again.
    std::uint64_t largest_merge = 96UL * 1024;
    /// If a search word matches more strings than this, scanning all games is faster than looking
    /// each string up.
    std::size_t most_lookups = 200;
    std::size_t most_games = 16'000'000;
};

} // namespace heatmate::library
