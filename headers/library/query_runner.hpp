#pragma once

#include "library/index/duplicates.hpp"
#include "library/query.hpp"

#include <span>
#include <stop_token>
#include <vector>

namespace heatmate::library {

/// The games in one index segment that match a query.
struct GamesMatchedInSegment {
    std::size_t count = 0;
    /// The numbers of the matching games, newest first, cut to as many as were requested.
    std::vector<GameNumber> games{};
};

/// Runs one library search, one index segment at a time. A game with duplicates is found once, as
/// its main copy, and the names and tags of any copy can match.
class QueryRunner {
public:
    /// The segments and the query must outlive the `QueryRunner`. If its construction is stopped,
    /// it must not be used.
    QueryRunner(std::span<const LibrarySegment> segments, const Query& query,
                const IndexLimits& limits, const std::stop_token& stop = {});

    GamesMatchedInSegment select(std::size_t segment, std::size_t wanted) const;
    /// Counts the moves played from the query's first position, by result, in one segment's
    /// matching games.
    std::vector<MoveStatistics> tallies(std::size_t segment) const;

    /// One condition of a search. A game meets it if it is in any of these posting lists or in
    /// `scanned`.
    struct SearchCriterion {
        std::vector<IndexSegment::PostingRange> ranges{};
        /// The filter for the user's own games, which each posting must pass too; null for other
        /// conditions.
        const MyGamesFilter* mine = nullptr;
        /// Further games that meet the condition, found by scanning rows or through a duplicate
        /// rather than in the posting lists.
        std::vector<GameNumber> scanned{};
        /// The move that a position's posting must have.
        std::optional<EncodedMove> next_move{};
    };

private:
    std::vector<GameNumber> games_in(std::size_t place) const;
    bool asks_position_alone(std::size_t segment) const;

    std::span<const LibrarySegment> segments_;
    const Query& query_;
    /// The search's conditions for each index segment, in the same order in each.
    std::vector<std::vector<SearchCriterion>> criteria_;
};

} // namespace heatmate::library
