#pragma once

#include "library/index/duplicates.hpp"
#include "library/query.hpp"

#include <span>
#include <vector>

namespace heatmate::library {

/// The games of one segment that fit a query.
struct SegmentMatches {
    std::size_t count = 0;
    /// The latest first. There may be only as many as were wanted.
    std::vector<GameNumber> games{};
};

/// Answers one query, segment by segment. A game is found once, as its original, by the texts of
/// any of its copies.
class QueryRunner {
public:
    /// The segments and the query must outlive it.
    QueryRunner(std::span<const LibrarySegment> segments, const Query& query,
                const IndexLimits& limits);

    SegmentMatches select(std::size_t segment, std::size_t wanted) const;
    /// The moves from the query's first position in the games that fit.
    std::vector<MoveTally> tallies(std::size_t segment) const;

    /// One thing that is asked for. A game has it if it is in any of the ranges.
    struct Criterion {
        std::vector<Segment::Range> ranges{};
        /// If it is about me, each posting must fit this too.
        const MyGamesFilter* mine = nullptr;
        /// Games that have it too, and were found without the postings.
        std::vector<GameNumber> scanned{};
    };

private:
    std::vector<GameNumber> games_in(std::size_t segment) const;
    bool asks_position_alone(std::size_t segment) const;

    std::span<const LibrarySegment> segments_;
    const Query& query_;
    /// For each segment, the same criteria in the same order.
    std::vector<std::vector<Criterion>> criteria_;
};

} // namespace heatmate::library
