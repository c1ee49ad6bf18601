#pragma once

#include "library/index/volume.hpp"
#include "library/query.hpp"

#include <cstddef>
#include <vector>

namespace heatmate::library {

/// The games of one segment that fit a query.
struct Selection {
    std::size_t count = 0;
    /// The latest first. There may be only as many as were wanted.
    std::vector<Number> games{};
};

Selection select(const Volume& volume, const Segment& segment, const Query& query,
                 std::size_t wanted);

/// For the games that fit a query with a position.
std::vector<MoveTally> tallies_for(const Volume& volume, const Segment& segment,
                                   const Query& query);

} // namespace heatmate::library
