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

/// How the games with one move from one position ended.
struct MoveTally {
    MoveCode move{};
    EnumArray<GameResult, std::uint16_t, 4> games{};
};

std::vector<MoveTally> tallies_of(std::span<const Posting> postings);

/// Where the parts of a segment are.
struct SegmentHeader {
    /// The latest game first.
    ArraySection<GameRow> rows;
    ArraySection<GameIdentity> identities;
    StringTable texts;
    /// Where each bucket's postings begin, and where the last ones end.
    ArraySection<std::uint32_t> buckets;
    ArraySection<Posting> postings;
    /// For each tally, the first posting of its position.
    ArraySection<std::uint32_t> tallied;
    ArraySection<MoveTally> tallies;
};

/// The index of up to 65,535 games, so that a game's number takes two bytes.
class Segment {
public:
    /// The postings of one term.
    struct Range {
        std::size_t first = 0;
        std::size_t end = 0;

        std::size_t size() const { return end - first; }
    };

    Segment(const ChecksummedReader& reader, const SegmentHeader& head)
        : reader_(&reader), head_(head) {}

    std::size_t size() const { return head_.rows.count; }
    GameRow row(GameNumber number) const;
    GameIdentity identity(GameNumber number) const { return reader_->at(head_.identities, number); }
    std::string_view text(GameNumber number) const {
        return text_in(*reader_, head_.texts, number);
    }

    Range range_of(IndexTerm term) const;
    bool has_term(GameNumber game, IndexTerm term) const;
    std::vector<Posting> postings_in(Range range) const {
        return reader_->slice(head_.postings, range.first, range.end);
    }
    std::vector<MoveTally> tallies_in(Range range) const;
    /// The texts that hold a `search_key`.
    std::vector<GameNumber> texts_with(const std::string& part) const;

private:
    const ChecksummedReader* reader_;
    SegmentHeader head_;
};

/// The first number in a range of which something holds, as it does of all later ones.
template <typename Test>
std::size_t first_where(Segment::Range range, const Test& holds) {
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
