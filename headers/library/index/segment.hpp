#pragma once

#include "library/index/checksummed_file.hpp"
#include "library/index/entry.hpp"
#include "library/index/terms.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::library {

/// The number of games, by result, in which one move was played from one position.
struct MoveStatistics {
    EncodedMove move{};
    EnumArray<GameResult, std::uint16_t, 4> games{};
};

std::vector<MoveStatistics> tallies_of(std::span<const Posting> postings);

/// The locations of an index segment's arrays in the index file.
struct SegmentHeader {
    /// One row for each game in the segment, newest game first.
    ArrayInFile<GameMetadata> rows;
    ArrayInFile<GameIdentity> identities;
    StringTable texts;
    /// The `searchable` form of each of the `texts`.
    StringTable searched_texts;
    /// The index of each hash bucket's first posting, followed by the end of the last bucket.
    ArrayInFile<std::uint32_t> buckets;
    ArrayInFile<Posting> postings;
    /// For each precomputed `MoveStatistics`, the index of the first posting of its position.
    ArrayInFile<std::uint32_t> tallied;
    ArrayInFile<MoveStatistics> tallies;
};

/// An inverted index of up to 65,535 games, a limit that lets a game's number fit in two bytes.
class IndexSegment {
public:
    /// A half-open range of indexes, usually the posting list of one search term.
    struct PostingRange {
        std::size_t first = 0;
        std::size_t end = 0;

        std::size_t size() const { return end - first; }
    };

    IndexSegment(const ChecksummedReader& reader, const SegmentHeader& head)
        : reader_(&reader), head_(head) {}

    std::size_t size() const { return head_.rows.count; }
    GameMetadata row(GameNumber number) const;
    GameIdentity identity(GameNumber number) const { return reader_->at(head_.identities, number); }
    std::string_view text(GameNumber number) const {
        return text_in(*reader_, head_.texts, number);
    }
    /// One of the segment's strings as `folded` gives it.
    std::string_view folded_text(GameNumber number) const;

    PostingRange range_of(IndexTerm term) const;
    bool has_term(GameNumber game, IndexTerm term) const;
    std::vector<Posting> postings_in(PostingRange range) const {
        return reader_->slice(head_.postings, range.first, range.end);
    }
    std::vector<Posting> postings_of(IndexTerm term) const { return postings_in(range_of(term)); }
    std::vector<MoveStatistics> tallies_in(PostingRange range) const;
    /// The numbers of the segment's strings that contain `part`, which is a `search_key`.
    std::vector<GameNumber> texts_with(const std::string& part) const;

private:
    const ChecksummedReader* reader_;
    SegmentHeader head_;
};

/// Binary search: the first number in a range for which `holds` is true. It must be true of all
/// later numbers too.
template <typename Test>
std::size_t first_where(IndexSegment::PostingRange range, const Test& holds) {
    while (range.first < range.end) {
        const std::size_t middle = range.first + range.size() / 2;
        if (holds(middle))
            range.end = middle;
        else
            range.first = middle + 1;
    }
    return range.first;
}

} // namespace heatmate::library
